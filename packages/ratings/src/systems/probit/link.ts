import type { Probabilities, Result } from "@sportkit/core";
import {
  type Derivatives,
  Design,
  maximizeLikelihood,
  normalCdf,
  normalPdf,
  normalPrior,
  type Term,
} from "@sportkit/math";

/** A result beside the home side's rating minus the away side's, as they stood before the match. */
export interface ProbitObservation {
  difference: number;
  result: Result;
  neutral?: boolean;
  weight?: number;
}

/** The home side's performance is normal, with a standard deviation of 1 around its lead. */
export interface ProbitLink {
  /** The lead that one rating point gives. */
  slope: number;
  /** The lead that playing at home gives. */
  homeAdvantage: number;
  /** A performance within this of 0 is a draw. */
  drawMargin: number;
}

export const LINK_SHAPE: ProbitLink = { slope: 0, homeAdvantage: 0, drawMargin: 0 };

const SLOPE = 0;
const HOME_ADVANTAGE = 1;
const DRAW_MARGIN = 2;
// What is believed of the lead that a typical difference gives.
const TYPICAL_LEAD = 0.35;
const TYPICAL_LEAD_PRECISION = 20;
/** Imagined matches between equal sides, which keep every result possible. */
const IMAGINED: [Result, number][] = [
  ["home", 4.5],
  ["draw", 2.7],
  ["away", 2.8],
];

/** The chance of each result, given the home side's lead in standard deviations. */
export function probitProbabilities(lead: number, drawMargin: number): Probabilities {
  return {
    home: normalCdf(lead - drawMargin),
    draw: between(lead - drawMargin, lead + drawMargin),
    away: normalCdf(-lead - drawMargin),
  };
}

/**
 * Fits the link. Ratings come in any unit, so the prior on the slope is set by the typical difference: that among the
 * observations or, if it is larger, `spread`.
 */
export function fitLink(observations: readonly ProbitObservation[], spread: number, shrinkage = 1): ProbitLink {
  const squares = observations.reduce((sum, { difference }) => sum + difference ** 2, 0);
  const typical = Math.max(Math.sqrt(squares / Math.max(observations.length, 1)), spread);
  // Differences this small are rounding errors.
  const scale = typical > 1e-12 ? 1 / typical : 0;
  const imagined = IMAGINED.map(([result, weight]) => ({ difference: 0, result, weight: weight * shrinkage }));
  const slopeRow = new Design(1, 1);
  slopeRow.add(SLOPE).endRow();
  const prior = normalPrior(slopeRow, [TYPICAL_LEAD], [TYPICAL_LEAD_PRECISION * shrinkage]);
  const { parameters } = maximizeLikelihood([probitTerm([...observations, ...imagined], scale), prior], [0, 0.2, 0.35]);
  return {
    slope: parameters[SLOPE] * scale,
    homeAdvantage: parameters[HOME_ADVANTAGE],
    drawMargin: parameters[DRAW_MARGIN],
  };
}

/** The typical difference between two of these ratings. */
export function spreadOf(ratings: readonly number[]): number {
  return Math.SQRT2 * moments(ratings).deviation;
}

/** The mean and the standard deviation, which are 0 if there are no ratings. */
export function moments(ratings: readonly number[]): { mean: number; deviation: number } {
  const count = Math.max(ratings.length, 1);
  const mean = ratings.reduce((sum, rating) => sum + rating, 0) / count;
  return { mean, deviation: Math.sqrt(ratings.reduce((sum, rating) => sum + (rating - mean) ** 2, 0) / count) };
}

/** Works in the nearer tail, where a difference of two probabilities keeps its digits. */
function between(low: number, high: number): number {
  return low + high > 0 ? normalCdf(-low) - normalCdf(-high) : normalCdf(high) - normalCdf(low);
}

/** An observation's two predictors are its lead minus and plus the draw margin. */
function probitTerm(observations: readonly ProbitObservation[], scale: number): Term {
  const design = new Design(2 * observations.length, 6 * observations.length);
  for (const { difference, neutral } of observations) {
    for (let side = -1; side <= 1; side += 2) {
      design
        .add(SLOPE, difference * scale)
        .add(HOME_ADVANTAGE, neutral ? 0 : 1)
        .add(DRAW_MARGIN, side)
        .endRow();
    }
  }
  function evaluate(predictors: Float64Array, { gradient, information }: Derivatives): number {
    let logLikelihood = 0;
    for (let index = 0; index < observations.length; index++) {
      const { result, weight = 1 } = observations[index];
      const low = predictors[2 * index];
      const high = predictors[2 * index + 1];
      const chance = result === "home" ? normalCdf(low) : result === "away" ? normalCdf(-high) : between(low, high);
      if (!(chance > 0)) return Number.NEGATIVE_INFINITY;
      const byLow = result === "away" ? 0 : ((result === "home" ? 1 : -1) * normalPdf(low)) / chance;
      const byHigh = result === "home" ? 0 : ((result === "away" ? -1 : 1) * normalPdf(high)) / chance;
      logLikelihood += weight * Math.log(chance);
      gradient[2 * index] = weight * byLow;
      gradient[2 * index + 1] = weight * byHigh;
      information[4 * index] = weight * byLow * (byLow + low);
      information[4 * index + 1] = weight * byLow * byHigh;
      information[4 * index + 2] = weight * byLow * byHigh;
      information[4 * index + 3] = weight * byHigh * (byHigh + high);
    }
    return logLikelihood;
  }
  return { design, width: 2, evaluate };
}
