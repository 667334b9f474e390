import { CholeskyDecomposition, Matrix } from "ml-matrix";
import type { Random } from "./random";

/** A standard normal draw, by Box and Muller's method. */
export function sampleNormal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random.uniform())) * Math.cos(2 * Math.PI * random.uniform());
}

/** Returns a function that draws from a joint normal distribution. The covariance may be singular. */
export function multivariateNormal(
  mean: readonly number[],
  covariance: readonly number[][],
): (random: Random) => number[] {
  // Rounding can leave a covariance a hair short of symmetric, or of positive definite.
  const cells = covariance.map((values, row) =>
    values.map((value, column) =>
      row === column ? value * (1 + 1e-9) + 1e-18 : (value + covariance[column][row]) / 2,
    ),
  );
  const lower = new CholeskyDecomposition(new Matrix(cells)).lowerTriangularMatrix.to2DArray();
  return (random: Random): number[] => {
    const shocks = mean.map(() => sampleNormal(random));
    return lower.map((row, index) => row.reduce((sum, factor, column) => sum + factor * shocks[column], mean[index]));
  };
}
