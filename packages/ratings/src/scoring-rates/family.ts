import type { Caveats, Forecast, Side } from "@sportkit/core";
import type { Derivatives } from "@sportkit/math";
import type { Pairings } from "./pairings";

/** What the parameters say of one pairing. */
export interface Predictors {
  homeRate: number;
  awayRate: number;
  logHomeRate: number;
  logAwayRate: number;
  shape: Float64Array;
}

/** Derivatives are taken in the log of the home rate, the log of the away rate, and then each shape parameter. */
export const HOME = 0;
export const AWAY = 1;
export const FIRST_SHAPE = 2;

/** Returns one pairing's weighted log-likelihood, and adds its derivatives to `out`, which starts at zero. */
export type PairingLikelihood = (pairing: number, at: Predictors, out: Derivatives) => number;

/** A normal prior, as it is when `shrinkage` is 1. */
export interface Belief {
  mean: number;
  precision: number;
}

/** A shape parameter's prior, its range if it has one, and where its search starts (by default at 0). */
export interface ShapeParameter extends Belief {
  min?: number;
  max?: number;
  start?: number;
}

/**
 * What sets one scoring-rate model apart from the rest: how scores are spread about the two rates. `Shape` names its
 * further parameters, such as `rho`. Everything else (teams, decay, priors, fitting, saving) is shared.
 */
export interface Family<F extends Forecast, Shape extends string = never> {
  name: string;
  shape: Record<Shape, ShapeParameter>;
  /** For a family whose mean score is not its rate. `cause` names the difference in an explanation. */
  mean?: { cause: string; score(rate: number, shape: Record<Shape, number>): number };
  likelihood(pairings: Pairings): PairingLikelihood;
  forecast(rates: Side<number>, shape: Record<Shape, number>, caveats: Caveats): F;
}

/** Adds to a pairing's information at (row, column) and, as it is symmetric, at (column, row). */
export function addInformation(
  { gradient, information }: Derivatives,
  row: number,
  column: number,
  value: number,
): void {
  information[row * gradient.length + column] += value;
  if (row !== column) information[column * gradient.length + row] += value;
}

/** What a side is expected to score at this rate. */
export function meanScore<Shape extends string>(
  family: Family<Forecast, Shape>,
  rate: number,
  shape: Record<Shape, number>,
): number {
  return family.mean ? family.mean.score(rate, shape) : rate;
}
