import { CholeskyDecomposition, Matrix } from "ml-matrix";
import type { Random } from "./random";

/** A standard normal draw, by Box and Muller's method. */
export function sampleNormal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random.uniform())) * Math.cos(2 * Math.PI * random.uniform());
}

/** The lower triangular L for which L L' is the covariance, which may be singular. */
export function choleskyFactor(covariance: readonly number[][]): number[][] {
  // Rounding can leave a covariance a hair short of symmetric, or of positive definite.
  const cells = covariance.map((values, row) =>
    values.map((value, column) =>
      row === column ? value * (1 + 1e-9) + 1e-18 : (value + covariance[column][row]) / 2,
    ),
  );
  return new CholeskyDecomposition(new Matrix(cells)).lowerTriangularMatrix.to2DArray();
}

/** Returns a function that draws from a joint normal distribution. */
export function multivariateNormal(
  mean: readonly number[],
  covariance: readonly number[][],
): (random: Random) => number[] {
  const lower = choleskyFactor(covariance);
  return (random: Random): number[] => {
    const shocks = mean.map(() => sampleNormal(random));
    return lower.map((row, index) => row.reduce((sum, factor, column) => sum + factor * shocks[column], mean[index]));
  };
}
