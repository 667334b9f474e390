/**
 * Walker's alias method: a draw from any discrete distribution for one random word and no search. The low bits of the
 * word choose a column, and the high bits choose between that column's two outcomes.
 */
export interface AliasTable {
  /** One per column. The number of columns is a power of two. */
  thresholds: Int32Array;
  /** Two per column: indexes into the weights that the table was built from. */
  outcomes: Int32Array;
}

const SCALE = 2 ** 30;

/**
 * The place in `outcomes` that 32 random bits choose. It has no branch, since a random branch cannot be predicted.
 * `first` is the table's first column: 0, unless several of one size lie end to end.
 */
export function aliasSlot(thresholds: Int32Array, columns: number, bits: number, first: number): number {
  const column = first | (bits & (columns - 1));
  return (column << 1) | (((bits >>> 2) - thresholds[column]) >>> 31);
}

/** Builds the table by Vose's method. The weights need not sum to 1. Each chance is exact to about 1e-9. */
export function aliasTable(weights: readonly number[]): AliasTable {
  const columns = 2 ** Math.ceil(Math.log2(weights.length));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const share = new Float64Array(columns);
  const light: number[] = [];
  const heavy: number[] = [];
  for (let column = 0; column < columns; column++) {
    if (column < weights.length) share[column] = (weights[column] * columns) / total;
    (share[column] < 1 ? light : heavy).push(column);
  }

  const thresholds = new Int32Array(columns);
  const outcomes = new Int32Array(2 * columns);
  while (light.length > 0 && heavy.length > 0) {
    const column = light.pop() as number;
    const donor = heavy.pop() as number;
    thresholds[column] = Math.round(share[column] * SCALE);
    outcomes[2 * column] = donor;
    outcomes[2 * column + 1] = column;
    share[donor] -= 1 - share[column];
    (share[donor] < 1 ? light : heavy).push(donor);
  }
  // What is left has a share of 1, up to rounding, and keeps its whole column.
  for (const column of [...light, ...heavy]) outcomes[2 * column] = column;
  return { thresholds, outcomes };
}
