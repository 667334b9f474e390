import {
  type Caveats,
  forecastFromGrid,
  type Model,
  type ScoreForecast,
  type ScoreGrid,
  type Side,
} from "@sportkit/core";
import { type Derivatives, logFactorial, poissonProbabilities } from "@sportkit/math";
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

/** Maher's model (1982): the two scores are independent Poisson counts. Scores may be fractional, as expected goals are. */
export function poisson(options: Partial<RateSettings> = {}): Model<RateFit<ScoreForecast>> {
  return rateModel(POISSON, options);
}

const POISSON: Family<ScoreForecast> = {
  name: "poisson",
  shape: {},
  likelihood: poissonLikelihood,
  forecast: (rates: Side<number>, _shape: unknown, caveats: Caveats): ScoreForecast =>
    forecastFromGrid(() => poissonGrid(rates), caveats),
};

/** The chance of each score when the sides score independently at these rates. */
export function poissonGrid(rates: Side<number>): ScoreGrid {
  return independentGrid(poissonProbabilities(rates.home), poissonProbabilities(rates.away));
}

/** The chance of each score, from the chances of each side's. */
export function independentGrid(home: number[], away: number[]): ScoreGrid {
  return home.map((homeChance) => away.map((awayChance) => homeChance * awayChance));
}

/** Per pairing, the weighted sums of its matches, of each side's scores, and of minus their log factorials. */
export function pairingTotals({
  count,
  starts,
  homeScore,
  awayScore,
  weight,
}: Pairings): Record<"matches" | "homeTotal" | "awayTotal" | "constant", Float64Array> {
  const matches = new Float64Array(count);
  const homeTotal = new Float64Array(count);
  const awayTotal = new Float64Array(count);
  const constant = new Float64Array(count);
  for (let pairing = 0; pairing < count; pairing++) {
    for (let match = starts[pairing]; match < starts[pairing + 1]; match++) {
      matches[pairing] += weight[match];
      homeTotal[pairing] += weight[match] * homeScore[match];
      awayTotal[pairing] += weight[match] * awayScore[match];
      constant[pairing] -= weight[match] * (logFactorial(homeScore[match]) + logFactorial(awayScore[match]));
    }
  }
  return { matches, homeTotal, awayTotal, constant };
}

/** Weighted totals are all that this likelihood needs of a pairing's matches. */
export function poissonLikelihood(pairings: Pairings): PairingLikelihood {
  const { matches, homeTotal, awayTotal, constant } = pairingTotals(pairings);
  return (pairing: number, at: Predictors, out: Derivatives): number => {
    const homeExpected = matches[pairing] * at.homeRate;
    const awayExpected = matches[pairing] * at.awayRate;
    out.gradient[HOME] += homeTotal[pairing] - homeExpected;
    out.gradient[AWAY] += awayTotal[pairing] - awayExpected;
    addInformation(out, HOME, HOME, homeExpected);
    addInformation(out, AWAY, AWAY, awayExpected);
    const scored = homeTotal[pairing] * at.logHomeRate + awayTotal[pairing] * at.logAwayRate;
    return scored - homeExpected - awayExpected + constant[pairing];
  };
}
