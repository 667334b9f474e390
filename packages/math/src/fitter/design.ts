/**
 * A sparse matrix, built row by row. Each row is a linear predictor: a weighted sum of a few parameters, such as one
 * team's strength minus another's.
 */
export class Design {
  rows = 0;
  /** Row r holds the entries from `starts[r]` up to `starts[r + 1]`. */
  readonly starts: Int32Array;
  readonly parameters: Int32Array;
  readonly weights: Float64Array;
  private entries = 0;

  constructor(maxRows: number, maxEntries: number) {
    this.starts = new Int32Array(maxRows + 1);
    this.parameters = new Int32Array(maxEntries);
    this.weights = new Float64Array(maxEntries);
  }

  /** Adds `weight` times a parameter to the row being built. */
  add(parameter: number, weight = 1): this {
    this.parameters[this.entries] = parameter;
    this.weights[this.entries++] = weight;
    return this;
  }

  endRow(): void {
    if (this.entries > this.parameters.length || this.rows + 1 >= this.starts.length) {
      throw new RangeError("This design is larger than the size it was created with.");
    }
    this.starts[++this.rows] = this.entries;
  }

  /** Writes each row's value at `vector` to `out`. */
  multiply(vector: Float64Array, out: Float64Array): void {
    const { rows, starts, parameters, weights } = this;
    for (let row = 0, entry = 0; row < rows; row++) {
      let sum = 0;
      for (const end = starts[row + 1]; entry < end; entry++) sum += weights[entry] * vector[parameters[entry]];
      out[row] = sum;
    }
  }

  /** Adds the transpose times `perRow` to `out`: the chain rule, from predictors back to parameters. */
  addTransposed(perRow: Float64Array, out: Float64Array): void {
    const { rows, starts, parameters, weights } = this;
    for (let row = 0, entry = 0; row < rows; row++) {
      const value = perRow[row];
      for (const end = starts[row + 1]; entry < end; entry++) out[parameters[entry]] += weights[entry] * value;
    }
  }
}
