import { SportkitError } from "@sportkit/core";

/** Refuses fractions, to which a distribution of counts gives no chance. */
export function checkWholeScores(model: string, ...columns: Float64Array[]): void {
  for (const scores of columns) {
    for (let match = 0; match < scores.length; match++) {
      if (Number.isInteger(scores[match])) continue;
      throw new SportkitError(
        "invalid-value",
        `The ${model} model needs whole scores. Use poisson for expected goals.`,
        {
          value: scores[match],
        },
      );
    }
  }
}
