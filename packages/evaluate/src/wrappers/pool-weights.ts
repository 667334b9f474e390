import { type Derivatives, Design, maximizeLikelihood } from "@sportkit/math";
import type { Prediction } from "../prediction";
import { weightOf } from "./validation";

/** Each member is credited with this many imagined matches that it alone got right, so none is dropped by chance. */
const IMAGINED_MATCHES = 1;

/** The weights under which the members' average forecast made the results likeliest. They are equal with no forecasts. */
export function poolWeights(members: readonly Prediction[][]): number[] {
  const equal = members.map(() => 1 / members.length);
  if (members.some((predictions) => predictions.length === 0)) return equal;

  const design = new Design(members[0].length + members.length + 1, (members[0].length + 2) * members.length);
  const counts: number[] = [];
  function addRow(chances: number[], count: number): void {
    for (const [member, chance] of chances.entries()) if (chance > 0) design.add(member, chance);
    design.endRow();
    counts.push(count);
  }
  members[0].forEach((prediction, at) => {
    const chances = members.map((predictions) => predictions[at].probabilities[prediction.result]);
    if (chances.some((chance) => chance > 0)) addRow(chances, weightOf(prediction));
  });
  for (const member of members.keys())
    addRow(
      members.map((_, other) => Number(other === member)),
      IMAGINED_MATCHES,
    );
  // The last row is the sum of the weights. Charging the total count for it puts the peak where they sum to 1.
  for (const member of members.keys()) design.add(member);
  design.endRow();
  const total = counts.reduce((sum, count) => sum + count, 0);

  function evaluate(predictors: Float64Array, { gradient, information }: Derivatives): number {
    let logLikelihood = -total * predictors[counts.length];
    gradient[counts.length] = -total;
    for (let row = 0; row < counts.length; row++) {
      if (!(predictors[row] > 0)) return Number.NEGATIVE_INFINITY;
      logLikelihood += counts[row] * Math.log(predictors[row]);
      gradient[row] = counts[row] / predictors[row];
      information[row] = gradient[row] / predictors[row];
    }
    return logLikelihood;
  }
  return toShares([...maximizeLikelihood([{ design, width: 1, evaluate }], equal).parameters]);
}

export function toShares(weights: readonly number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}
