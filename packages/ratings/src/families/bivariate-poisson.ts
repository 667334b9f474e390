import {
  type Caveats,
  forecastFromGrid,
  type Model,
  type ScoreForecast,
  type ScoreGrid,
  type Side,
} from "@sportkit/core";
import { type Derivatives, poissonProbabilities } from "@sportkit/math";
import {
  AWAY,
  addInformation,
  type Family,
  FIRST_SHAPE,
  HOME,
  type PairingLikelihood,
  type Predictors,
} from "../scoring-rates/family";
import type { Pairings } from "../scoring-rates/pairings";
import type { RateFit } from "../scoring-rates/rate-fit";
import { rateModel } from "../scoring-rates/rate-model";
import type { RateSettings } from "../scoring-rates/settings";
import { poissonGrid, poissonLikelihood } from "./poisson";
import { checkWholeScores } from "./whole-scores";

/**
 * The bivariate Poisson model: one more Poisson count, with the mean `sharedRate`, is
 * added to both sides' scores. `sharedRate` is their covariance, which cannot be negative.
 */
export function bivariatePoisson(options: Partial<RateSettings> = {}): Model<RateFit<ScoreForecast, "sharedRate">> {
  return rateModel(BIVARIATE_POISSON, options);
}

type Shape = { sharedRate: number };

const BIVARIATE_POISSON: Family<ScoreForecast, "sharedRate"> = {
  name: "bivariate-poisson",
  shape: { sharedRate: { mean: 0.04, precision: 400, min: 0, max: 200 } },
  mean: { cause: "shared scoring", score: (rate: number, { sharedRate }: Shape): number => rate + sharedRate },
  likelihood: bivariateLikelihood,
  forecast: (rates: Side<number>, { sharedRate }: Shape, caveats: Caveats): ScoreForecast =>
    forecastFromGrid(() => bivariatePoissonGrid(rates, sharedRate), caveats),
};

/** The chance of each score. Each side's mean is its own rate plus `sharedRate`. */
export function bivariatePoissonGrid(rates: Side<number>, sharedRate: number): ScoreGrid {
  const own = poissonGrid(rates);
  const shared = poissonProbabilities(sharedRate);
  const extra = shared.length - 1;
  const grid: ScoreGrid = Array.from({ length: own.length + extra }, () => new Array(own[0].length + extra).fill(0));
  for (let both = 0; both <= extra; both++) {
    for (let home = 0; home < own.length; home++) {
      const from = own[home];
      const to = grid[home + both];
      for (let away = 0; away < from.length; away++) to[away + both] += shared[both] * from[away];
    }
  }
  return grid;
}

const SHARED = FIRST_SHAPE;

/** A score's chance is the independent one, times exp(-sharedRate), times a polynomial in sharedRate over both rates. */
function bivariateLikelihood(pairings: Pairings): PairingLikelihood {
  const { starts, homeScore, awayScore, weight } = pairings;
  checkWholeScores("bivariate Poisson", homeScore, awayScore);
  const independent = poissonLikelihood(pairings);
  return (pairing: number, at: Predictors, out: Derivatives): number => {
    const perShared = 1 / (at.homeRate * at.awayRate);
    const ratio = at.shape[0] * perShared;
    let logLikelihood = independent(pairing, at, out);
    // The first two derivatives, in the ratio, of the logs of the polynomials.
    let first = 0;
    let second = 0;
    for (let match = starts[pairing]; match < starts[pairing + 1]; match++) {
      logLikelihood -= weight[match] * at.shape[0];
      out.gradient[SHARED] -= weight[match];
      let value = 1;
      let slope = 0;
      let curve = 0;
      for (let both = Math.min(homeScore[match], awayScore[match]); both > 0; both--) {
        const factor = ((homeScore[match] - both + 1) * (awayScore[match] - both + 1)) / both;
        curve = factor * (2 * slope + ratio * curve);
        slope = factor * (value + ratio * slope);
        value = 1 + factor * ratio * value;
      }
      if (slope === 0) continue;
      logLikelihood += weight[match] * Math.log(value);
      first += (weight[match] * slope) / value;
      second += weight[match] * (curve / value - (slope / value) ** 2);
    }
    if (!Number.isFinite(logLikelihood + second)) return Number.NEGATIVE_INFINITY;

    const mixed = first + ratio * second;
    out.gradient[SHARED] += perShared * first;
    addInformation(out, SHARED, SHARED, -perShared * perShared * second);
    addInformation(out, HOME, AWAY, -ratio * mixed);
    for (let side = HOME; side <= AWAY; side++) {
      out.gradient[side] -= ratio * first;
      addInformation(out, side, side, -ratio * mixed);
      addInformation(out, side, SHARED, perShared * mixed);
    }
    return logLikelihood;
  };
}
