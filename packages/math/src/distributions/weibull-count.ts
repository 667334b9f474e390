import { checkNumber } from "@sportkit/core";

/** The range in which Weibull counts are computed. */
export const WEIBULL_COUNT_LIMITS = { rate: { min: 0, max: 20 }, shape: { min: 0.7, max: 1.6 } } as const;

/** P(K = 0), P(K = 1) and so on, up to P(K = `last`), or without `last` until the rest is negligible. */
export type WeibullCounts = (rate: number, last?: number) => number[];

const NODES = 20;
const NEGLIGIBLE = 1e-13;

/**
 * The number of events in unit time, when each wait outlasts t with the chance exp(-rate * t ** shape). A shape of 1
 * gives a Poisson count, and a higher one a more regular count. The result serves every rate, and is worth keeping.
 *
 * The usual power series alternates, and loses all its digits at high rates. Instead, P(K = k) is found from
 * P(K = k - 1) by integrating over the time of the first event. Each ln(P(K = k) / rate ** k) is smooth in the rate, and
 * is kept as a Chebyshev series.
 */
export function weibullCounts(shape: number): WeibullCounts {
  checkNumber("shape", shape, WEIBULL_COUNT_LIMITS.shape);
  const times = firstEventTimes(shape);
  const curves = [chebyshevSeries((rate) => -rate)];

  function addCurve(): void {
    const others = curves.length - 1;
    const weights = times.map(({ weight, after }) => Math.log(weight) + others * Math.log(after));
    const curve = chebyshevSeries((rate) => {
      // Dividing by the last curve keeps the sum from underflowing.
      const scale = valueAt(curves[others], rate);
      let sum = 0;
      for (let at = 0; at < times.length; at++) {
        sum += Math.exp(
          weights[at] - rate * times[at].before + valueAt(curves[others], rate * times[at].after) - scale,
        );
      }
      return scale + Math.log(sum);
    });
    curves.push(curve);
  }

  return (rate: number, last?: number): number[] => {
    const logRate = Math.log(checkNumber("rate", rate, WEIBULL_COUNT_LIMITS.rate));
    const probabilities = [Math.exp(-rate)];
    for (let k = 1; last === undefined ? probabilities[k - 1] > NEGLIGIBLE : k <= last; k++) {
      if (k === curves.length) addCurve();
      probabilities.push(Math.exp(k * logRate + valueAt(curves[k], rate)));
    }
    return probabilities;
  };
}

/** Tanh-sinh quadrature, which copes with powers at both ends. `before` is t ** shape, and `after` (1 - t) ** shape. */
function firstEventTimes(shape: number): { weight: number; before: number; after: number }[] {
  const spacing = 0.1;
  return Array.from({ length: 61 }, (_, index) => {
    const position = (index - 33) * spacing;
    const odds = Math.exp(Math.PI * Math.sinh(position));
    const rest = 1 / (1 + odds);
    const before = (odds * rest) ** shape;
    return { weight: spacing * Math.PI * Math.cosh(position) * shape * before * rest, before, after: rest ** shape };
  });
}

function chebyshevSeries(ofRate: (rate: number) => number): Float64Array {
  const series = new Float64Array(NODES);
  for (let node = 0; node < NODES; node++) {
    const angle = (Math.PI * (node + 0.5)) / NODES;
    const value = ofRate((WEIBULL_COUNT_LIMITS.rate.max * (1 + Math.cos(angle))) / 2);
    for (let order = 0; order < NODES; order++) series[order] += (2 * value * Math.cos(order * angle)) / NODES;
  }
  return series;
}

/** Clenshaw's recurrence. */
function valueAt(series: Float64Array, rate: number): number {
  const position = (2 * rate) / WEIBULL_COUNT_LIMITS.rate.max - 1;
  let current = 0;
  let previous = 0;
  for (let order = NODES - 1; order > 0; order--) {
    const next = series[order] - previous + 2 * position * current;
    previous = current;
    current = next;
  }
  return series[0] / 2 - previous + position * current;
}
