import type { TableBlock } from "@sportkit/charts";
import type { Column } from "@sportkit/charts/format";

export interface TableColumn extends Column {
  /** In CSV and JSON only: it would crowd a terminal or a page. */
  hidden?: boolean;
}

/** A command's results. A column's `key` is its name in CSV and JSON, and its `label` is for people. */
export interface Table {
  title?: string;
  columns: TableColumn[];
  rows: Record<string, string | number | undefined>[];
}

export function shownColumns({ columns }: Table): TableColumn[] {
  return columns.filter(({ hidden }) => !hidden);
}

export function tableBlock(table: Table): TableBlock {
  return { type: "table", columns: shownColumns(table), rows: table.rows };
}
