import { CholeskyDecomposition, Matrix } from "ml-matrix";
import type { Design } from "./design";
import { assemble, type EvaluatedTerm } from "./information";
import { DAMPING } from "./newton-step";

/**
 * The standard error of each row of `contrasts`, from the inverse of the information matrix, or `undefined` if the
 * likelihood has no peak here. The parameters may be redundant, as long as each contrast is identified.
 */
export function standardErrors(
  terms: readonly EvaluatedTerm[],
  size: number,
  contrasts: Design,
  held: readonly number[],
): number[] | undefined {
  const cells = new Float64Array(size * size);
  assemble(terms, size, cells);
  const matrix = Matrix.from1DArray(size, size, cells);
  const zeros: number[] = new Array(size).fill(0);
  for (const parameter of held) matrix.setRow(parameter, zeros).setColumn(parameter, zeros);
  for (let row = 0; row < size; row++) matrix.set(row, row, matrix.get(row, row) * (1 + DAMPING) || DAMPING);
  const cholesky = new CholeskyDecomposition(matrix);
  if (!cholesky.isPositiveDefinite()) return undefined;

  const lower = cholesky.lowerTriangularMatrix.to2DArray();
  return Array.from({ length: contrasts.rows }, (_, row) => {
    const contrast = new Float64Array(size);
    for (let entry = contrasts.starts[row]; entry < contrasts.starts[row + 1]; entry++) {
      contrast[contrasts.parameters[entry]] += contrasts.weights[entry];
    }
    for (const parameter of held) contrast[parameter] = 0;
    return whitenedLength(lower, contrast);
  });
}

/** The length of L⁻¹c, whose square is c'(LL')⁻¹c. Unlike a full inverse, this loses no precision to redundancy. */
function whitenedLength(lower: number[][], vector: Float64Array): number {
  let squares = 0;
  for (let row = 0; row < vector.length; row++) {
    const factors = lower[row];
    let value = vector[row];
    for (let column = 0; column < row; column++) value -= factors[column] * vector[column];
    vector[row] = value / factors[row];
    squares += vector[row] ** 2;
  }
  return Math.sqrt(squares);
}
