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
import { independentGrid, pairingTotals } from "./poisson";
import { checkWholeScores } from "./whole-scores";

/**
 * Independent scores, each of which is 0 with the chance `zeroInflation`, and otherwise a Poisson count.
 * `zeroInflation` cannot be negative, and at 0 the model is `poisson`.
 */
export function zeroInflatedPoisson(
  options: Partial<RateSettings> = {},
): Model<RateFit<ScoreForecast, "zeroInflation">> {
  return rateModel(ZERO_INFLATED_POISSON, options);
}

type Shape = { zeroInflation: number };

const ZERO_INFLATED_POISSON: Family<ScoreForecast, "zeroInflation"> = {
  name: "zero-inflated-poisson",
  // At 0, one blank in a high-scoring sport would make the likelihood too steep to climb.
  shape: { zeroInflation: { mean: 0, precision: 1000, min: 0, max: 0.9, start: 0.01 } },
  mean: {
    cause: "extra blanks",
    score: (rate: number, { zeroInflation }: Shape): number => rate * (1 - zeroInflation),
  },
  likelihood: zeroInflatedLikelihood,
  forecast: (rates: Side<number>, { zeroInflation }: Shape, caveats: Caveats): ScoreForecast =>
    forecastFromGrid(() => zeroInflatedPoissonGrid(rates, zeroInflation), caveats),
};

/** The chance of each score. Each side's mean is its rate times `1 - zeroInflation`. */
export function zeroInflatedPoissonGrid(rates: Side<number>, zeroInflation: number): ScoreGrid {
  const chances = (rate: number): number[] =>
    poissonProbabilities(rate).map((chance, score) => (1 - zeroInflation) * chance + (score === 0 ? zeroInflation : 0));
  return independentGrid(chances(rates.home), chances(rates.away));
}

const INFLATION = FIRST_SHAPE;

function zeroInflatedLikelihood(pairings: Pairings): PairingLikelihood {
  checkWholeScores("zero-inflated Poisson", pairings.homeScore, pairings.awayScore);
  const { matches, homeTotal, awayTotal, constant } = pairingTotals(pairings);
  const homeBlanks = blankWeights(pairings, pairings.homeScore);
  const awayBlanks = blankWeights(pairings, pairings.awayScore);
  return (pairing: number, at: Predictors, out: Derivatives): number => {
    const inflation = at.shape[0];
    const homeScored = matches[pairing] - homeBlanks[pairing];
    const awayScored = matches[pairing] - awayBlanks[pairing];
    const scored = homeScored + awayScored;
    out.gradient[HOME] += homeTotal[pairing] - homeScored * at.homeRate;
    out.gradient[AWAY] += awayTotal[pairing] - awayScored * at.awayRate;
    out.gradient[INFLATION] -= scored / (1 - inflation);
    addInformation(out, HOME, HOME, homeScored * at.homeRate);
    addInformation(out, AWAY, AWAY, awayScored * at.awayRate);
    addInformation(out, INFLATION, INFLATION, scored / (1 - inflation) ** 2);
    return (
      constant[pairing] +
      scored * Math.log1p(-inflation) +
      (homeTotal[pairing] * at.logHomeRate - homeScored * at.homeRate) +
      (awayTotal[pairing] * at.logAwayRate - awayScored * at.awayRate) +
      blankTerm(HOME, homeBlanks[pairing], at.homeRate, inflation, out) +
      blankTerm(AWAY, awayBlanks[pairing], at.awayRate, inflation, out)
    );
  };
}

/** The log-likelihood of the matches in which a side did not score. */
function blankTerm(side: number, weight: number, rate: number, inflation: number, out: Derivatives): number {
  if (weight === 0) return 0;
  const poissonBlank = Math.exp(-rate);
  const chance = inflation + (1 - inflation) * poissonBlank;
  const perLogRate = (-rate * (1 - inflation) * poissonBlank) / chance;
  const perInflation = (1 - poissonBlank) / chance;
  out.gradient[side] += weight * perLogRate;
  out.gradient[INFLATION] += weight * perInflation;
  addInformation(out, side, side, weight * perLogRate * (perLogRate + rate - 1));
  addInformation(out, side, INFLATION, weight * (perLogRate * perInflation - (rate * poissonBlank) / chance));
  addInformation(out, INFLATION, INFLATION, weight * perInflation * perInflation);
  return weight * Math.log(chance);
}

function blankWeights({ count, starts, weight }: Pairings, scores: Float64Array): Float64Array {
  const blanks = new Float64Array(count);
  for (let pairing = 0; pairing < count; pairing++) {
    for (let match = starts[pairing]; match < starts[pairing + 1]; match++) {
      if (scores[match] === 0) blanks[pairing] += weight[match];
    }
  }
  return blanks;
}
