import type { Table } from "../table/table";

/** Gives one field of a row: `undefined` if the cell is missing, and `null` if it holds something else. */
export type ColumnReader<Value> = (row: number) => Value | undefined | null;

export function textColumn(table: Table, field: string): (row: number) => string | undefined {
  return table.read(field, String);
}

export function booleanColumn(table: Table, field: string): ColumnReader<boolean> {
  return table.read(field, (cell) => {
    if (/^(true|t|yes|y|x|1(\.0+)?)$/i.test(String(cell))) return true;
    return /^(false|f|no|n|0(\.0+)?)$/i.test(String(cell)) ? false : null;
  });
}

/** Reads an optional field: a bad value becomes missing, and is counted for a note. */
export function optional<Value>(
  table: Table,
  field: string,
  read: ColumnReader<Value>,
): (row: number) => Value | undefined {
  return (row: number): Value | undefined => {
    const value = read(row);
    return value === null ? table.ignore(row, field) : value;
  };
}
