import type { Design } from "./design";

/** Derivatives of a log-likelihood with respect to each observation's predictors. */
export interface Derivatives {
  /** One number per predictor. */
  gradient: Float64Array;
  /** Minus the second derivatives: a `width` by `width` block per observation. */
  information: Float64Array;
}

/** One part of a log-likelihood: the data, or a prior. */
export interface Term {
  design: Design;
  /** How many consecutive rows of the design belong to one observation. */
  width: number;
  /** Returns the log-likelihood at these predictors, or -Infinity where they are not allowed, and fills `out`. */
  evaluate(predictors: Float64Array, out: Derivatives): number;
}

/** A normal prior on each row of a design. A precision is one over a variance. */
export function normalPrior(design: Design, means: readonly number[], precisions: readonly number[]): Term {
  return {
    design,
    width: 1,
    evaluate(predictors: Float64Array, { gradient, information }: Derivatives): number {
      let logDensity = 0;
      for (let row = 0; row < design.rows; row++) {
        const error = predictors[row] - means[row];
        logDensity -= (precisions[row] * error * error) / 2;
        gradient[row] = -precisions[row] * error;
        information[row] = precisions[row];
      }
      return logDensity;
    },
  };
}
