import {
  type Caveats,
  forecastFromGrid,
  type Model,
  type ScoreForecast,
  type ScoreGrid,
  type Side,
} from "@sportkit/core";
import type { Derivatives } from "@sportkit/math";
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

/**
 * Dixon and Coles' model (1997): Poisson scores, with the chances of 0-0, 1-0, 0-1 and 1-1 adjusted by `rho`.
 * A negative `rho` means more low draws than independent scoring would give.
 */
export function dixonColes(options: Partial<RateSettings> = {}): Model<RateFit<ScoreForecast, "rho">> {
  return rateModel(DIXON_COLES, options);
}

const DIXON_COLES: Family<ScoreForecast, "rho"> = {
  name: "dixon-coles",
  shape: { rho: { mean: -0.06, precision: 200 } },
  likelihood: dixonColesLikelihood,
  forecast: (rates: Side<number>, { rho }: { rho: number }, caveats: Caveats): ScoreForecast =>
    forecastFromGrid(() => dixonColesGrid(rates, rho), caveats),
};

/** The chance of a score of 0 or 1 each is multiplied by 1 + rho * slope. */
export function lowScoreSlope(homeScore: number, awayScore: number, homeRate: number, awayRate: number): number {
  return (homeScore === awayScore ? -1 : 1) * (homeScore === 0 ? homeRate : 1) * (awayScore === 0 ? awayRate : 1);
}

/** The chance of each score. `rho` is held within the range where, at these rates, no chance is negative. */
export function dixonColesGrid(rates: Side<number>, rho: number): ScoreGrid {
  const { home, away } = rates;
  const allowed = Math.min(Math.max(rho, -0.99 / Math.max(home, away)), 0.99 / Math.max(home * away, 1));
  const grid = poissonGrid(rates);
  for (const homeScore of [0, 1]) {
    for (const awayScore of [0, 1])
      grid[homeScore][awayScore] *= 1 + allowed * lowScoreSlope(homeScore, awayScore, home, away);
  }
  return grid;
}

const RHO = FIRST_SHAPE;

function dixonColesLikelihood(pairings: Pairings): PairingLikelihood {
  const independent = poissonLikelihood(pairings);
  const lowScores = lowScoreWeights(pairings);
  return (pairing: number, at: Predictors, out: Derivatives): number => {
    let logLikelihood = independent(pairing, at, out);
    const rho = at.shape[0];
    for (let cell = 0; cell < 4; cell++) {
      const weight = lowScores[4 * pairing + cell];
      if (weight === 0) continue;
      const homeScore = cell >> 1;
      const awayScore = cell & 1;
      const perRho = lowScoreSlope(homeScore, awayScore, at.homeRate, at.awayRate);
      const factor = 1 + rho * perRho;
      if (factor <= 0) return Number.NEGATIVE_INFINITY;
      logLikelihood += weight * Math.log(factor);

      // The slope holds a side's rate only if that side did not score.
      const first = (weight * perRho) / factor;
      const second = first / factor;
      out.gradient[RHO] += first;
      addInformation(out, RHO, RHO, second * perRho);
      for (let side = HOME; side <= AWAY; side++) {
        if ((side === HOME ? homeScore : awayScore) > 0) continue;
        out.gradient[side] += rho * first;
        addInformation(out, side, side, -rho * second);
        addInformation(out, side, RHO, -second);
      }
      if (cell === 0) addInformation(out, HOME, AWAY, -rho * second);
    }
    return logLikelihood;
  };
}

/** For each pairing, the total weight of its 0-0, 0-1, 1-0 and 1-1 results. */
function lowScoreWeights({ count, starts, homeScore, awayScore, weight }: Pairings): Float64Array {
  const weights = new Float64Array(4 * count);
  for (let pairing = 0; pairing < count; pairing++) {
    for (let match = starts[pairing]; match < starts[pairing + 1]; match++) {
      const home = homeScore[match];
      const away = awayScore[match];
      if ((home === 0 || home === 1) && (away === 0 || away === 1))
        weights[4 * pairing + 2 * home + away] += weight[match];
    }
  }
  return weights;
}
