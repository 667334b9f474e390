import { SportkitError } from "@sportkit/core";
import { type Bound, blocked, boundedStep, clamp, room } from "./bounds";
import type { Design } from "./design";
import { denseInformation, type EvaluatedTerm, sparseInformation } from "./information";
import { dot } from "./newton-step";
import { standardErrors } from "./standard-errors";
import type { Term } from "./term";

export interface Convergence {
  /** False when the parameters were still moving, as they do for ever if the likelihood has no finite peak. */
  converged: boolean;
  iterations: number;
}

export interface Maximum extends Convergence {
  parameters: Float64Array;
  /** The log-likelihood of each term, in the order given. */
  logLikelihoods: number[];
  /**
   * One per row of `contrasts`, or `undefined` if there is no peak. A parameter that is held on a bound counts as known.
   * Takes time cubic in the number of parameters.
   */
  standardErrors(contrasts: Design): number[] | undefined;
}

export interface MaximizeOptions {
  /** The fit has converged when no parameter moves further than this. The error left is far smaller. */
  tolerance?: number;
  maxIterations?: number;
  /** The furthest that a parameter may move in one step. The default of 2 suits a logarithmic scale. */
  maxStep?: number;
  /** Meant for a few parameters: a step stops at the first bound that it meets. */
  bounds?: readonly Bound[];
}

const MAX_HALVINGS = 40;
const DENSE_CELLS_PER_ENTRY = 3;

/** Maximises a sum of log-likelihood terms by Newton's method with a line search. */
export function maximizeLikelihood(
  terms: readonly Term[],
  start: ArrayLike<number>,
  { tolerance = 1e-4, maxIterations = 60, maxStep = 2, bounds = [] }: MaximizeOptions = {},
): Maximum {
  const size = start.length;
  const evaluated = terms.map(withWorkspace);
  const entries = terms.reduce((sum, { design }) => sum + design.starts[design.rows], 0);
  const matrix = size * size <= DENSE_CELLS_PER_ENTRY * entries ? new Float64Array(size * size) : undefined;

  let point = evaluateAt(evaluated, clamp(bounds, Float64Array.from(start)));
  if (!Number.isFinite(point.total)) {
    throw new SportkitError("invalid-value", "The likelihood is not finite at the starting values.");
  }
  let iterations = 0;
  let held: number[] = [];
  let distance = Number.POSITIVE_INFINITY;
  while (distance > tolerance && iterations < maxIterations) {
    const gradient = new Float64Array(size);
    for (const each of evaluated) each.term.design.addTransposed(each.gradient, gradient);
    const information = matrix ? denseInformation(evaluated, size, matrix) : sparseInformation(evaluated, size);
    // Far from the peak a rough step is as good as an exact one.
    const roughness = Math.min(0.02, Math.max(distance / 10, 1e-4));
    const bounded = boundedStep(information, gradient, roughness, (way) => blocked(bounds, point.parameters, way));
    const { step } = bounded;
    held = bounded.held;
    distance = step.reduce((longest, move) => Math.max(longest, Math.abs(move)), 0);
    iterations++;

    const length = Math.min(1, maxStep / distance, room(bounds, point.parameters, step));
    const next = climb(evaluated, bounds, point, step, length, dot(gradient, step));
    point = next ?? evaluateAt(evaluated, point.parameters);
    if (!next) break;
  }
  return {
    parameters: point.parameters,
    logLikelihoods: point.values,
    converged: distance <= tolerance,
    iterations,
    standardErrors: (contrasts: Design): number[] | undefined => standardErrors(evaluated, size, contrasts, held),
  };
}

interface Point {
  parameters: Float64Array;
  values: number[];
  total: number;
}

/** Also leaves each term's derivatives at these parameters. */
function evaluateAt(terms: readonly EvaluatedTerm[], parameters: Float64Array): Point {
  const values = terms.map((each) => {
    each.term.design.multiply(parameters, each.predictors);
    return each.term.evaluate(each.predictors, each);
  });
  return { parameters, values, total: values.reduce((sum, value) => sum + value, 0) };
}

/** Halves the step until it gains some of what its `slope` promises, up to rounding (Armijo's rule). */
function climb(
  terms: readonly EvaluatedTerm[],
  bounds: readonly Bound[],
  from: Point,
  step: Float64Array,
  length: number,
  slope: number,
): Point | undefined {
  for (let halvings = 0; halvings < MAX_HALVINGS; halvings++) {
    const fraction = length / 2 ** halvings;
    const point = evaluateAt(
      terms,
      clamp(
        bounds,
        from.parameters.map((value, index) => value + fraction * step[index]),
      ),
    );
    if (point.total >= from.total + 1e-4 * fraction * slope - 1e-12 * Math.abs(from.total)) return point;
  }
  return undefined;
}

function withWorkspace(term: Term): EvaluatedTerm {
  const { rows } = term.design;
  return {
    term,
    predictors: new Float64Array(rows),
    gradient: new Float64Array(rows),
    information: new Float64Array(rows * term.width),
  };
}
