import {
  type Caveats,
  forecastFromMargin,
  type MarginForecast,
  type Model,
  marginOfGrid,
  type Side,
} from "@sportkit/core";
import { type Derivatives, skellamTerms } from "@sportkit/math";
import {
  AWAY,
  addInformation,
  type Family,
  HOME,
  type PairingLikelihood,
  type Predictors,
} from "../scoring-rates/family";
import type { Pairings } from "../scoring-rates/pairings";
import type { RateFit } from "../scoring-rates/rate-fit";
import { rateModel } from "../scoring-rates/rate-model";
import type { RateSettings } from "../scoring-rates/settings";
import { poissonGrid } from "./poisson";
import { checkWholeScores } from "./whole-scores";

/**
 * Karlis and Ntzoufras' model (2009): the margin is the difference of two Poisson counts. It learns from margins alone,
 * so anything that raises both scores together does it no harm, and it does not forecast the total.
 */
export function skellam(options: Partial<RateSettings> = {}): Model<RateFit<MarginForecast>> {
  return rateModel(SKELLAM, options);
}

const SKELLAM: Family<MarginForecast> = {
  name: "skellam",
  shape: {},
  likelihood: skellamLikelihood,
  forecast: (rates: Side<number>, _shape: unknown, caveats: Caveats): MarginForecast =>
    forecastFromMargin(() => marginOfGrid(poissonGrid(rates)), caveats),
};

const HIGHEST_RATE = 1e5;

function skellamLikelihood({ starts, homeScore, awayScore, weight }: Pairings): PairingLikelihood {
  const margins = homeScore.map((score, match) => score - awayScore[match]);
  checkWholeScores("Skellam", margins);
  return (pairing: number, { homeRate, awayRate }: Predictors, out: Derivatives): number => {
    if (!(homeRate < HIGHEST_RATE && awayRate < HIGHEST_RATE)) return Number.NEGATIVE_INFINITY;
    let logLikelihood = 0;
    for (let match = starts[pairing]; match < starts[pairing + 1]; match++) {
      if (weight[match] === 0) continue;
      // As for Poisson scores, with each unobserved count replaced by its mean given the margin (Louis 1982).
      const { logPmf, smallerMean, variance } = skellamTerms(margins[match], homeRate, awayRate);
      logLikelihood += weight[match] * logPmf;
      out.gradient[HOME] += weight[match] * (smallerMean + Math.max(margins[match], 0) - homeRate);
      out.gradient[AWAY] += weight[match] * (smallerMean + Math.max(-margins[match], 0) - awayRate);
      addInformation(out, HOME, HOME, weight[match] * (homeRate - variance));
      addInformation(out, AWAY, AWAY, weight[match] * (awayRate - variance));
      addInformation(out, HOME, AWAY, -weight[match] * variance);
    }
    return logLikelihood;
  };
}
