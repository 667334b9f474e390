import { checkLimit } from "@sportkit/core";
import { type Cell, HEAD_ROWS, type Origin, type Row, type Sheet, toCell } from "./sheet";

const DEEPEST_FIELD = 3;
const LONGEST_TUPLE = 4;
const MOST_COLUMNS = 16_384;
const BATCH_ROWS = 1000;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** JSON records as a grid. Nested fields get headers like `home.name` and `score.ft.0`. */
export function sheetOfRecords(origin: Origin, records: readonly unknown[]): Sheet {
  const positions = new Map<string, number>();
  for (const record of records) {
    eachField(record, [], (name) => positions.set(name, positions.get(name) ?? positions.size));
    checkLimit(positions.size, MOST_COLUMNS, "columns");
  }
  const header = [...positions.keys()];

  function toRow(record: unknown): Row {
    const row: Cell[] = [];
    eachField(record, [], (name, value) => {
      row[positions.get(name) as number] = toCell(value);
    });
    return row;
  }

  function* batches(): Generator<Row[]> {
    yield [header];
    for (let start = 0; start < records.length; start += BATCH_ROWS) {
      yield records.slice(start, start + BATCH_ROWS).map(toRow);
    }
  }

  // The header is row 0, so that a row's number is that of its record.
  return { ...origin, firstRow: 0, head: [header, ...records.slice(0, HEAD_ROWS).map(toRow)], batches: batches() };
}

function eachField(value: unknown, path: string[], visit: (name: string, value: unknown) => void): void {
  if (typeof value !== "object" || value === null) {
    if (path.length > 0) visit(path.join("."), value);
  } else if (path.length < DEEPEST_FIELD && !(Array.isArray(value) && value.length > LONGEST_TUPLE)) {
    for (const [key, inner] of Object.entries(value)) eachField(inner, [...path, key], visit);
  }
}
