import type { Origin } from "../formats/sheet";
import type { Gathered } from "../matches/entries";
import type { ColumnMap } from "../table/layout";
import type { Table } from "../table/table";
import { headerKey } from "../table/text";
import { checkUnique, matchColumns, missingFields } from "./match-columns";
import type { Provider, ProviderOptions } from "./provider";

/** A provider that may need to see what all the tables gave. */
export interface LinkedProvider extends Provider {
  /** Runs once, with its own tables, after every table has been read and before any name is changed. */
  link?(tables: readonly Table[], gathered: Gathered): void;
}

/** Whether a header has all these names, which are written as `headerKey` leaves them and separated by spaces. */
export function hasHeaders(header: readonly string[], names: string): boolean {
  const keys = new Set(header.map(headerKey));
  return names.split(" ").every((name) => keys.has(name));
}

/** The columns of a table with one row for each match, unless it lacks one that is needed. */
export function completeColumns(
  header: readonly string[],
  origin: Origin,
  options: ProviderOptions,
): ColumnMap | undefined {
  const found = matchColumns(header, options);
  if (missingFields(found, options).length > 0) return undefined;
  checkUnique(header, found, origin, options);
  return found;
}
