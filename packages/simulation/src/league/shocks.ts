import type { Strengths } from "@sportkit/core";
import { choleskyFactor, type Random, sampleNormal } from "@sportkit/math";
import type { Outcome } from "./outcomes";

/** Each fixture has a table for this many gaps between the teams' shocks, the middle one for no gap. */
export const LEVELS = 9;
/** The distance between levels, in standard deviations of a typical gap. */
const STEP = 0.6;

/** How far each team's true strength over the rest of the season may be from today's estimate. */
export interface Shocks {
  /** The lower Cholesky factor of their covariance, in levels. */
  factor: number[][];
  /** One level multiplies the chance of a margin m by exp(tilt * m). */
  tilt: number;
}

/** `undefined` if there is no doubt. `matchesLeft` is by team. */
export function shocksOf(
  { strengthCovariance, driftPerMatch, marginTilt }: Strengths,
  matchesLeft: number[],
): Shocks | undefined {
  // The mean of a random walk over n steps has a third of the variance of its end.
  const covariance = strengthCovariance.map((row, team) =>
    row.map((value, other) => (team === other ? value + (driftPerMatch * matchesLeft[team]) / 3 : value)),
  );
  const widest = Math.max(...covariance.map((row, team) => row[team]));
  const typical = covariance.reduce((sum, row, team) => sum + row[team], 0) / covariance.length;
  // One very doubtful newcomer must not fall off the end of the levels.
  const step = STEP * Math.sqrt(Math.max(2 * typical, widest));
  if (!(step > 0)) return undefined;
  return { factor: choleskyFactor(covariance).map((row) => row.map((value) => value / step)), tilt: marginTilt * step };
}

/** The chances of a match's outcomes at each level. For Poisson scores, such a tilt is exactly a change of strength. */
export function tiltedChances(outcomes: readonly Outcome[], tilt: number): number[][] {
  return Array.from({ length: LEVELS }, (_, level) =>
    outcomes.map(
      ({ score, probability }) => probability * Math.exp(tilt * (level - (LEVELS - 1) / 2) * (score.home - score.away)),
    ),
  );
}

export const NORMAL_POOL = 4096;

/** Standard normal draws to pick from, in opposite pairs and scaled to a variance of exactly 1. Picking is far quicker than drawing. */
export function normalPool(random: Random): number[] {
  const half = Array.from({ length: NORMAL_POOL / 2 }, () => sampleNormal(random));
  const spread = Math.sqrt(half.reduce((sum, value) => sum + value * value, 0) / half.length);
  return half.flatMap((value) => [value / spread, -value / spread]);
}
