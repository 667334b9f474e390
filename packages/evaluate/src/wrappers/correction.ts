import type { Probabilities } from "@sportkit/core";
import { type Derivatives, Design, maximizeLikelihood, normalPrior } from "@sportkit/math";
import type { Prediction } from "../prediction";
import { logLoss } from "../scoring-rules";
import { toShares } from "./pool-weights";
import { weightOf } from "./validation";

/** A linear map of log probabilities. A power of 1 and no shifts leave a forecast as it is. */
export interface Correction {
  /** Each probability is raised to this. Below 1, the model was overconfident. */
  power: number;
  /** Added to the log odds of a home win against an away win, except on neutral ground. */
  homeShift: number;
  /** Added to the log odds of a draw. */
  drawShift: number;
}

const RESULTS = ["home", "draw", "away"] as const;
// The prior, in the order of `features`: the model is probably about right.
const UNCHANGED = [1, 0, 0];
const PRECISIONS = [50, 100, 100];

export function correct(
  probabilities: Probabilities,
  neutral: boolean | undefined,
  { power, homeShift, drawShift }: Correction,
): Probabilities {
  const scores = features(probabilities, neutral).map(
    ([log, home, draw]) => power * log + homeShift * home + drawShift * draw,
  );
  const [home, draw, away] = softmax(scores);
  return { home, draw, away };
}

/** Multinomial logistic regression of the results on the forecasts. */
export function fitCorrection(predictions: readonly Prediction[]): Correction {
  const design = new Design(3 * predictions.length, 9 * predictions.length);
  for (const { probabilities, match } of predictions) {
    for (const [log, home, draw] of features(probabilities, match.neutral))
      design.add(0, log).add(1, home).add(2, draw).endRow();
  }
  function evaluate(predictors: Float64Array, { gradient, information }: Derivatives): number {
    let logLikelihood = 0;
    predictions.forEach((prediction, at) => {
      const weight = weightOf(prediction);
      const chances = softmax([...predictors.subarray(3 * at, 3 * at + 3)]);
      const happened = RESULTS.indexOf(prediction.result);
      logLikelihood += weight * Math.log(chances[happened]);
      for (let row = 0; row < 3; row++) {
        gradient[3 * at + row] = weight * (Number(row === happened) - chances[row]);
        for (let column = 0; column < 3; column++) {
          information[9 * at + 3 * row + column] = weight * chances[row] * (Number(row === column) - chances[column]);
        }
      }
    });
    return logLikelihood;
  }
  const each = new Design(3, 3);
  for (const parameter of UNCHANGED.keys()) each.add(parameter).endRow();
  const terms = [{ design, width: 3, evaluate }, normalPrior(each, UNCHANGED, PRECISIONS)];
  const [power, homeShift, drawShift] = maximizeLikelihood(terms, UNCHANGED).parameters;
  return { power, homeShift, drawShift };
}

/** For each result, what the power, the home shift and the draw shift multiply. */
function features(probabilities: Probabilities, neutral: boolean | undefined): number[][] {
  const homeSide = neutral ? 0 : 0.5;
  return [
    [-logLoss(probabilities, "home"), homeSide, 0],
    [-logLoss(probabilities, "draw"), 0, 1],
    [-logLoss(probabilities, "away"), -homeSide, 0],
  ];
}

function softmax(scores: number[]): number[] {
  const highest = Math.max(...scores);
  return toShares(scores.map((score) => Math.exp(score - highest)));
}
