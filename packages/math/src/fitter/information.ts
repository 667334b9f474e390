import type { Derivatives, Term } from "./term";

/** A term with its derivatives at the latest parameters, and room to work. */
export interface EvaluatedTerm extends Derivatives {
  term: Term;
  predictors: Float64Array;
}

/** The information matrix (minus the Hessian), as much of it as conjugate gradients needs. */
export interface Information {
  diagonal: Float64Array;
  multiply(vector: Float64Array, out: Float64Array): void;
}

/** Assembles the whole matrix into `matrix`, row after row. */
export function assemble(terms: readonly EvaluatedTerm[], size: number, matrix: Float64Array): void {
  matrix.fill(0);
  for (const term of terms) addHalfOfTerm(term, size, matrix);
  for (let row = 0; row < size; row++) {
    for (let column = 0; column <= row; column++) {
      const sum = matrix[row * size + column] + matrix[column * size + row];
      matrix[row * size + column] = sum;
      matrix[column * size + row] = sum;
    }
  }
}

/** Adds a matrix M such that M plus its transpose is the term's information, which halves the work. */
function addHalfOfTerm({ term, information }: EvaluatedTerm, size: number, matrix: Float64Array): void {
  const { width } = term;
  const { rows, starts, parameters, weights } = term.design;
  for (let first = 0; first < rows; first += width) {
    for (let row = first; row < first + width; row++) {
      for (let other = first; other <= row; other++) {
        const curvature = information[row * width + other - first] * (other === row ? 0.5 : 1);
        if (curvature === 0) continue;
        for (let entry = starts[row], end = starts[row + 1]; entry < end; entry++) {
          const offset = parameters[entry] * size;
          const scaled = curvature * weights[entry];
          for (let inner = starts[other], last = starts[other + 1]; inner < last; inner++) {
            matrix[offset + parameters[inner]] += scaled * weights[inner];
          }
        }
      }
    }
  }
}

/** For one league, where nearly every pair of teams has met and the matrix is small. */
export function denseInformation(terms: readonly EvaluatedTerm[], size: number, matrix: Float64Array): Information {
  assemble(terms, size, matrix);
  const diagonal = new Float64Array(size);
  for (let row = 0; row < size; row++) diagonal[row] = matrix[row * size + row];
  return {
    diagonal,
    multiply(vector: Float64Array, out: Float64Array): void {
      for (let row = 0, cell = 0; row < size; row++) {
        let sum = 0;
        for (let column = 0; column < size; column++) sum += matrix[cell++] * vector[column];
        out[row] = sum;
      }
    },
  };
}

/** For many teams: never forms the matrix, so time and memory follow the number of observations. */
export function sparseInformation(terms: readonly EvaluatedTerm[], size: number): Information {
  const diagonal = new Float64Array(size);
  for (const term of terms) addDiagonal(term, diagonal);
  return {
    diagonal,
    multiply(vector: Float64Array, out: Float64Array): void {
      out.fill(0);
      for (const term of terms) {
        term.term.design.multiply(vector, term.predictors);
        scaleByBlocks(term);
        term.term.design.addTransposed(term.predictors, out);
      }
    },
  };
}

/** Leaves out products of two predictors, which is close enough for a preconditioner. */
function addDiagonal({ term, information }: EvaluatedTerm, diagonal: Float64Array): void {
  const { rows, starts, parameters, weights } = term.design;
  for (let row = 0; row < rows; row++) {
    const curvature = information[row * term.width + (row % term.width)];
    for (let entry = starts[row]; entry < starts[row + 1]; entry++) {
      diagonal[parameters[entry]] += curvature * weights[entry] ** 2;
    }
  }
}

function scaleByBlocks({ term: { width, design }, information, predictors }: EvaluatedTerm): void {
  const block = new Float64Array(width);
  for (let first = 0, cell = 0; first < design.rows; first += width) {
    for (let row = 0; row < width; row++) block[row] = predictors[first + row];
    for (let row = 0; row < width; row++) {
      let sum = 0;
      for (let column = 0; column < width; column++) sum += information[cell++] * block[column];
      predictors[first + row] = sum;
    }
  }
}
