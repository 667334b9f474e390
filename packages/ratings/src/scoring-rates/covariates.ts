import { type FixtureInput, type MatchInput, quote, type Side, SportkitError, wasContested } from "@sportkit/core";
import type { History } from "../history/history";
import type { CovariateNames, CovariateSettings } from "./settings";

/** What one more unit of the named covariate adds to the log of that side's scoring rate. */
export interface Coefficient extends CovariateNames {
  value: number;
  /** The covariate's weighted mean in the fitted matches. Effects are measured from it. */
  centre: number;
}

/** A covariate at each match of a history, standardised so that its unit matters to neither the prior nor the fitter. */
export interface Column extends Side<Float64Array> {
  names: CovariateNames;
  centre: number;
  scale: number;
}

/** All that the user's own numbers add to the log rates of a history. */
export interface Regressors {
  columns: Column[];
  /** Each match's summed offsets, less `meanOffset`, which the base rate stands in for during the fit. */
  offsets: Side<Float64Array>;
  meanOffset: number;
}

const SIDES = ["home", "away"] as const;
const LARGEST_COVARIATE = 1e15;
const LARGEST_OFFSET = 20;

/** One entry per coefficient. A bare name may act on the two sides differently, so it has two. */
export function coefficientNames({ covariates = [] }: CovariateSettings): CovariateNames[] {
  return covariates.flatMap((each) => (typeof each === "string" ? [{ home: each }, { away: each }] : [each]));
}

function offsetNames({ offsets = [] }: CovariateSettings): CovariateNames[] {
  return offsets.map((each) => (typeof each === "string" ? { home: each, away: each } : each));
}

function read({ covariates }: FixtureInput, name: string, largest: number, row?: number): number {
  const value = covariates && Object.hasOwn(covariates, name) ? covariates[name] : undefined;
  if (typeof value === "number" && Math.abs(value) <= largest) return value;
  const range =
    largest === LARGEST_OFFSET
      ? `a log multiplier from -${largest} to ${largest}`
      : `a finite number within ±${largest.toExponential()}`;
  const fault =
    value === undefined ? "is missing, and the model's settings name it" : `must be ${range}, not ${quote(value)}`;
  throw new SportkitError("invalid-value", `The covariate ${quote(name)} ${fault}.`, {
    value,
    place: { row, column: "covariates" },
  });
}

/** Throws at the first match that a fit would use and that lacks a valid value. */
export function checkCovariates(matches: readonly MatchInput[], settings: CovariateSettings): void {
  function check(entries: CovariateNames[], largest: number): void {
    for (const name of new Set<string>(entries.flatMap(Object.values))) {
      for (const [index, match] of matches.entries()) {
        if (wasContested(match) && match.weight !== 0) read(match, name, largest, index + 1);
      }
    }
  }
  check(coefficientNames(settings), LARGEST_COVARIATE);
  check(offsetNames(settings), LARGEST_OFFSET);
}

/** `undefined` if the settings name no covariate and no offset. */
export function toRegressors(
  { matches }: History,
  weights: Float64Array,
  settings: CovariateSettings,
): Regressors | undefined {
  if (!settings.covariates?.length && !settings.offsets?.length) return undefined;

  function summed(entries: CovariateNames[]): Side<Float64Array> {
    const [home, away] = SIDES.map((side) => {
      const names = entries.flatMap((entry) => entry[side] ?? []);
      return Float64Array.from(matches, (match) =>
        names.reduce((sum, name) => sum + read(match, name, LARGEST_COVARIATE), 0),
      );
    });
    return { home, away };
  }

  const columns = coefficientNames(settings).map((names) => {
    const values = summed([names]);
    const used = SIDES.filter((side) => names[side] !== undefined).map((side) => values[side]);
    const centre = subtractMean(used, weights);
    const scale = Math.sqrt(weightedMean(used, weights, (value) => value * value)) || 1;
    for (const column of used) column.set(column.map((value) => value / scale));
    return { ...values, names, centre, scale };
  });
  const offsets = summed(offsetNames(settings));
  return { columns, offsets, meanOffset: subtractMean([offsets.home, offsets.away], weights) };
}

function weightedMean(columns: Float64Array[], weights: Float64Array, of: (value: number) => number): number {
  let sum = 0;
  let total = 0;
  for (const column of columns) {
    for (let index = 0; index < weights.length; index++) {
      sum += weights[index] * of(column[index]);
      total += weights[index];
    }
  }
  return sum / total;
}

/** Works from one of the values, so that a constant column becomes exactly 0. */
function subtractMean(columns: Float64Array[], weights: Float64Array): number {
  const anchor = columns[0][weights.length - 1];
  const mean = anchor + weightedMean(columns, weights, (value) => value - anchor);
  for (const column of columns) column.set(column.map((value) => value - mean));
  return mean;
}

/** What a fixture's covariates and offsets add to the log of one side's rate, by name. */
export function covariateParts(
  fixture: FixtureInput,
  side: "home" | "away",
  coefficients: readonly Coefficient[],
  settings: CovariateSettings,
): [name: string, value: number][] {
  const parts: [string, number][] = [];
  for (const { [side]: name, value, centre } of coefficients) {
    if (name !== undefined) parts.push([name, value * (read(fixture, name, LARGEST_COVARIATE) - centre)]);
  }
  for (const { [side]: name } of offsetNames(settings)) {
    if (name !== undefined) parts.push([`${name} (offset)`, read(fixture, name, LARGEST_OFFSET)]);
  }
  return parts;
}
