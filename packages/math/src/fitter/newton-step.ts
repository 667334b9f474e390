import type { Information } from "./information";

/** Added to the diagonal, relative to it, so that a direction the data says nothing about gets no step. */
export const DAMPING = 1e-10;

/**
 * Solves `information * step = gradient` by preconditioned conjugate gradients, until the residual has shrunk by the
 * factor `tolerance`. Where the likelihood is not concave it stops early, with a step that still goes uphill
 * (Nocedal and Wright, algorithm 7.1).
 */
export function newtonStep(information: Information, gradient: Float64Array, tolerance: number): Float64Array {
  const size = gradient.length;
  const scale = information.diagonal.map((value) => Math.abs(value) || 1);
  const step = new Float64Array(size);
  const residual = gradient.slice();
  const direction = residual.map((value, index) => value / scale[index]);
  const product = new Float64Array(size);

  let norm = dot(residual, direction);
  const goal = norm * tolerance * tolerance;
  for (let round = 0; norm > goal && round < 2 * size + 20; round++) {
    information.multiply(direction, product);
    for (let index = 0; index < size; index++) product[index] += DAMPING * scale[index] * direction[index];
    const curvature = dot(direction, product);
    if (!(curvature > 0)) return round === 0 ? direction : step;

    const length = norm / curvature;
    let nextNorm = 0;
    for (let index = 0; index < size; index++) {
      step[index] += length * direction[index];
      residual[index] -= length * product[index];
      nextNorm += (residual[index] * residual[index]) / scale[index];
    }
    for (let index = 0; index < size; index++) {
      direction[index] = residual[index] / scale[index] + (nextNorm / norm) * direction[index];
    }
    norm = nextNorm;
  }
  return step;
}

export function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += a[index] * b[index];
  return sum;
}
