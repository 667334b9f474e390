import type { Information } from "./information";
import { newtonStep } from "./newton-step";

/** The inclusive range that one parameter must stay in. */
export interface Bound {
  parameter: number;
  min?: number;
  max?: number;
}

/** The parameters that are on a bound, and that moving along `direction` would take past it. */
export function blocked(bounds: readonly Bound[], at: Float64Array, direction: Float64Array): number[] {
  return bounds
    .filter(
      ({ parameter, min, max }) =>
        direction[parameter] !== 0 && at[parameter] === (direction[parameter] < 0 ? min : max),
    )
    .map(({ parameter }) => parameter);
}

/** A Newton step in the parameters that are free to move (an active-set method), and the parameters that it held. */
export function boundedStep(
  information: Information,
  gradient: Float64Array,
  tolerance: number,
  blockedBy: (direction: Float64Array) => number[],
): { step: Float64Array; held: number[] } {
  const held = blockedBy(gradient);
  const free: Information = {
    diagonal: information.diagonal,
    multiply(vector: Float64Array, out: Float64Array): void {
      information.multiply(vector, out);
      for (const parameter of held) out[parameter] = 0;
    },
  };
  for (;;) {
    const freeGradient = gradient.slice();
    for (const parameter of held) freeGradient[parameter] = 0;
    const step = newtonStep(free, freeGradient, tolerance);
    const alsoHeld = blockedBy(step);
    if (alsoHeld.length === 0) return { step, held };
    held.push(...alsoHeld);
  }
}

/** The multiple of `step` that reaches the nearest bound, and a hair more, so that `clamp` lands exactly on it. */
export function room(bounds: readonly Bound[], at: Float64Array, step: Float64Array): number {
  let nearest = Number.POSITIVE_INFINITY;
  for (const { parameter, min, max } of bounds) {
    const limit = step[parameter] < 0 ? min : max;
    if (limit !== undefined && step[parameter] !== 0)
      nearest = Math.min(nearest, (limit - at[parameter]) / step[parameter]);
  }
  return nearest * (1 + 1e-9);
}

/** Moves each parameter that is out of range onto its bound, in place. */
export function clamp(bounds: readonly Bound[], parameters: Float64Array): Float64Array {
  for (const { parameter, min = -Infinity, max = Infinity } of bounds) {
    parameters[parameter] = Math.min(Math.max(parameters[parameter], min), max);
  }
  return parameters;
}
