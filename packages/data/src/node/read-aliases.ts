import { isObject } from "../formats/records";
import { throwRejected } from "../table/findings";
import { type Layout, namedColumns } from "../table/layout";
import type { TableOptions } from "../table/options";
import { tablesOfFiles } from "../table/read-tables";
import type { Table } from "../table/table";
import { checkedAliases } from "../teams/aliases";
import { filesAt } from "./files";

const jsonObject: Layout = {
  recognise: (_, { document }) =>
    isObject(document) && Object.values(document).every((name) => typeof name === "string") ? {} : undefined,
};

const twoBareColumns: Layout = {
  headerless: true,
  recognise: (row) => (row[0] && row.length > 1 ? { alias: 0, name: 1, extra: 2 } : undefined),
  explain: () => "Aliases need two columns, alias and name, or a JSON object from alias to name.",
};

/** Reads a table of `alias,name` rows, with or without that header, or a JSON object from alias to name. */
export async function readAliases(path: string, options: TableOptions = {}): Promise<Map<string, string>> {
  const named = namedColumns({
    alias: ["alias", "from", "old", "old name"],
    name: ["name", "to", "new", "new name", "team"],
  });
  const { tables } = await tablesOfFiles(filesAt(path), [jsonObject, named, twoBareColumns], options);
  const pairs = tables.flatMap(({ table, layout }) =>
    layout === jsonObject ? Object.entries(table.origin.document as Record<string, string>) : pairsOf(table),
  );
  throwRejected(tables.map(({ table }) => table.findings));
  checkedAliases(pairs);
  return new Map(pairs);
}

function pairsOf(table: Table): [string, string][] {
  return Array.from({ length: table.size }, (_, row) => {
    for (const field of ["alias", "name"]) if (!table.text(row, field)) table.reject(row, field, "is not a team.");
    if (table.text(row, "extra")) table.reject(row, "extra", "is in a third column. Put quotes around the name.");
    return [table.text(row, "alias"), table.text(row, "name")];
  });
}
