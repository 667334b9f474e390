import { type Fixture, type Match, quote, SportkitError } from "@sportkit/core";
import { numberColumn } from "../columns/number";
import { booleanColumn } from "../columns/reader";
import { positionOf } from "../providers/match-columns";
import type { ColumnMap } from "../table/layout";
import type { Table } from "../table/table";

const fieldOf = (name: string): string => `covariates:${name}`;

export function covariateColumns(header: readonly string[], names: readonly string[]): ColumnMap {
  const found = names.map((name) => [fieldOf(name), positionOf(name, header)] as const);
  return Object.fromEntries(found.filter(([, position]) => position >= 0));
}

/** A header may be absent from some files. Absent from all, it is a mistake. */
export function checkCovariatesFound(tables: readonly Table[], names: readonly string[]): void {
  const absent = names.find((name) => !tables.some((table) => table.column(fieldOf(name))));
  if (absent === undefined) return;
  const message = `No table has the column ${quote(absent)}, which is named as a covariate.`;
  throw new SportkitError("invalid-option", message, { value: absent });
}

/** Returns a function that gives an entry its row's covariates. Yes and no are 1 and 0. */
export function covariateWriter(table: Table, names: readonly string[]): (row: number, entry: Match | Fixture) => void {
  const readers = names.map((name) => ({
    name,
    numberOf: numberColumn(table, fieldOf(name)),
    flagOf: booleanColumn(table, fieldOf(name)),
  }));
  return (row: number, entry: Match | Fixture): void => {
    for (const { name, numberOf, flagOf } of readers) {
      const value = numberOf(row) ?? flagOf(row);
      if (value === null) table.ignore(row, fieldOf(name));
      else if (value !== undefined) entry.covariates = { ...entry.covariates, [name]: Number(value) };
    }
  };
}
