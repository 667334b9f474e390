import type { Derivatives } from "@sportkit/math";
import { addInformation } from "../scoring-rates/family";

/** Small enough for exact slopes, and large enough that rounding does not swamp curvature. */
export const STEP = 1e-4;

/**
 * Returns a log-likelihood, and adds its derivatives to `out` by central differences. `moves` says by how many steps
 * (-1, 0 or 1) each predictor is moved.
 */
export function byDifferences(logLikelihood: (moves: Int8Array) => number, out: Derivatives): number {
  const moves = new Int8Array(out.gradient.length);
  function moved(first: number, second: number, way: 1 | -1): number {
    moves[first] = moves[second] = way;
    const value = logLikelihood(moves);
    moves[first] = moves[second] = 0;
    return value;
  }

  const centre = logLikelihood(moves);
  const bends: number[] = [];
  for (let row = 0; row < moves.length; row++) {
    const up = moved(row, row, 1);
    const down = moved(row, row, -1);
    bends.push(up + down - 2 * centre);
    out.gradient[row] += (up - down) / (2 * STEP);
    addInformation(out, row, row, -bends[row] / STEP ** 2);
    for (let column = 0; column < row; column++) {
      const together = moved(row, column, 1) + moved(row, column, -1) - 2 * centre;
      addInformation(out, row, column, (bends[row] + bends[column] - together) / (2 * STEP ** 2));
    }
  }
  return centre;
}
