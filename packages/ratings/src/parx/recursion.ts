import { type Derivatives, logFactorial } from "@sportkit/math";
import type { Series } from "./series";

/** What each unit of these adds to a side's next scoring rate. None is negative. */
export interface ParxCoefficients {
  /** The team's rate in its last match at this venue. */
  previousRate: number;
  /** Its score in that match. */
  previousScore: number;
  /** The opponent's mean of goals conceded. */
  opponentConceded: number;
}

/** All that a series' next rate depends on, apart from the opponent. */
export interface SeriesState {
  intercept: number;
  rate: number;
  score: number;
}

/** A series has four predictors: the log of its intercept, and then the coefficients in the order above. */
export const WIDTH = 4;

const PERSISTENCE = 1;

/** Runs a series from a rate and a score of `start`, and writes down the derivatives of its log-likelihood. */
export function runSeries(
  { scores, conceded, weights }: Series,
  start: number,
  predictors: ArrayLike<number>,
  { gradient, information }: Derivatives,
): { logLikelihood: number; state: SeriesState } {
  const intercept = Math.exp(predictors[0]);
  const persistence = predictors[PERSISTENCE];
  // The rate's derivatives in each predictor, and the derivatives of those in the persistence.
  const slopes = new Float64Array(WIDTH);
  const bends = new Float64Array(WIDTH);
  let rate = start;
  let score = start;
  let logLikelihood = 0;
  gradient.fill(0);
  information.fill(0);
  for (let match = 0; match < scores.length; match++) {
    for (let row = 0; row < WIDTH; row++) bends[row] = persistence * bends[row] + slopes[row];
    slopes[0] = persistence * slopes[0] + intercept;
    slopes[1] = persistence * slopes[1] + rate;
    slopes[2] = persistence * slopes[2] + score;
    slopes[3] = persistence * slopes[3] + conceded[match];
    rate = intercept + persistence * rate + predictors[2] * score + predictors[3] * conceded[match];
    score = scores[match];
    logLikelihood += weights[match] * (score * Math.log(rate) - rate - logFactorial(score));
    const perRate = weights[match] * (score / rate - 1);
    information[0] -= perRate * slopes[0];
    for (let row = 0; row < WIDTH; row++) {
      gradient[row] += perRate * slopes[row];
      information[row * WIDTH + PERSISTENCE] -= perRate * bends[row];
      information[PERSISTENCE * WIDTH + row] -= perRate * bends[row];
      const scaled = (weights[match] * score * slopes[row]) / (rate * rate);
      for (let column = 0; column < WIDTH; column++) information[row * WIDTH + column] += scaled * slopes[column];
    }
  }
  return { logLikelihood, state: { intercept, rate, score } };
}
