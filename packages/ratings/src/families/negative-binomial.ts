import {
  type Caveats,
  forecastFromGrid,
  type Model,
  type ScoreForecast,
  type ScoreGrid,
  type Side,
} from "@sportkit/core";
import { type Derivatives, negativeBinomialProbabilities } from "@sportkit/math";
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
import { independentGrid, pairingTotals } from "./poisson";
import { checkWholeScores } from "./whole-scores";

/**
 * Independent scores that vary more than Poisson counts do: the variance is `mean + overdispersion * mean ** 2`.
 * `overdispersion` cannot be negative, and at 0 the model is `poisson`.
 */
export function negativeBinomial(options: Partial<RateSettings> = {}): Model<RateFit<ScoreForecast, "overdispersion">> {
  return rateModel(NEGATIVE_BINOMIAL, options);
}

const NEGATIVE_BINOMIAL: Family<ScoreForecast, "overdispersion"> = {
  name: "negative-binomial",
  shape: { overdispersion: { mean: 0, precision: 100, min: 0, max: 10 } },
  likelihood: negativeBinomialLikelihood,
  forecast: (rates: Side<number>, { overdispersion }: { overdispersion: number }, caveats: Caveats): ScoreForecast =>
    forecastFromGrid(() => negativeBinomialGrid(rates, overdispersion), caveats),
};

/** A longer tail would need a grid of many millions of cells. */
const MOST_VARIANCE_PER_MEAN = 50;

/** The chance of each score. A side's variance is held to 50 times its mean. */
export function negativeBinomialGrid(rates: Side<number>, overdispersion: number): ScoreGrid {
  const chances = (rate: number): number[] =>
    negativeBinomialProbabilities(rate, Math.min(overdispersion, (MOST_VARIANCE_PER_MEAN - 1) / rate));
  return independentGrid(chances(rates.home), chances(rates.away));
}

const DISPERSION = FIRST_SHAPE;

function negativeBinomialLikelihood(pairings: Pairings): PairingLikelihood {
  checkWholeScores("negative binomial", pairings.homeScore, pairings.awayScore);
  const { matches, homeTotal, awayTotal, constant } = pairingTotals(pairings);
  const above = weightsAbove(pairings);
  return (pairing: number, at: Predictors, out: Derivatives): number =>
    constant[pairing] +
    homeTotal[pairing] * at.logHomeRate +
    awayTotal[pairing] * at.logAwayRate +
    sideTerm(HOME, matches[pairing], homeTotal[pairing], at.homeRate, at.shape[0], out) +
    sideTerm(AWAY, matches[pairing], awayTotal[pairing], at.awayRate, at.shape[0], out) +
    // This part does not depend on the rates, so the first pairing carries it for all.
    (pairing === 0 ? scoreTerm(above, at.shape[0], out) : 0);
}

/** Below this, a series replaces differences that would cancel. */
const SMALL_EXCESS = 1e-3;

/** -(total + matches / dispersion) * ln(1 + dispersion * rate), in a form that holds at a dispersion of 0. */
function sideTerm(
  side: number,
  matches: number,
  total: number,
  rate: number,
  dispersion: number,
  out: Derivatives,
): number {
  const excess = dispersion * rate;
  const damping = 1 / (1 + excess);
  const log = Math.log1p(excess);
  // ln(1 + excess) / excess, and its two derivatives.
  const ratio = excess > 0 ? log / excess : 1;
  const small = excess < SMALL_EXCESS;
  const slope = small ? -1 / 2 + excess * (2 / 3 - 0.75 * excess) : (damping - ratio) / excess;
  const curve = small ? 2 / 3 - excess * (1.5 - 2.4 * excess) : -(damping * damping + 2 * slope) / excess;

  const surprise = (total - matches * rate) * damping;
  out.gradient[side] += surprise;
  out.gradient[DISPERSION] -= rate * (total * damping + matches * rate * slope);
  addInformation(out, side, side, rate * (matches + dispersion * total) * damping * damping);
  addInformation(out, side, DISPERSION, surprise * rate * damping);
  addInformation(out, DISPERSION, DISPERSION, rate * rate * (matches * rate * curve - total * damping * damping));
  return -total * log - matches * rate * ratio;
}

/** Each score adds ln(1 + dispersion * k) for every k below it. */
function scoreTerm(above: Float64Array, dispersion: number, out: Derivatives): number {
  let sum = 0;
  for (let k = 1; k < above.length; k++) {
    const slope = k / (1 + dispersion * k);
    sum += above[k] * Math.log1p(dispersion * k);
    out.gradient[DISPERSION] += above[k] * slope;
    addInformation(out, DISPERSION, DISPERSION, above[k] * slope * slope);
  }
  return sum;
}

/** For each k, the total weight of the scores above it. */
function weightsAbove({ homeScore, awayScore, weight }: Pairings): Float64Array {
  const highest = homeScore.reduce((most, score, match) => Math.max(most, score, awayScore[match]), 0);
  const above = new Float64Array(highest);
  for (const scores of [homeScore, awayScore]) {
    for (let match = 0; match < scores.length; match++)
      if (scores[match] > 0) above[scores[match] - 1] += weight[match];
  }
  for (let k = highest - 2; k >= 0; k--) above[k] += above[k + 1];
  return above;
}
