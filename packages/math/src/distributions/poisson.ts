import { checkNumber } from "@sportkit/core";
import { logFactorial } from "./log-factorial";
import { tails } from "./tail";

/** Sums over a distribution take time in proportion to the square root of its mean, or to the mean itself. */
export const MEAN_RULE = { min: 0, max: 1e6 } as const;

/** ln P(K = k) for a Poisson count. It stays finite where the probability is too small for a double. */
export function poissonLogPmf(k: number, mean: number): number {
  checkNumber("mean", mean, MEAN_RULE);
  if (k < 0 || !Number.isInteger(k)) return Number.NEGATIVE_INFINITY;
  return k === 0 ? -mean : k * Math.log(mean) - mean - logFactorial(k);
}

/** P(K = k) for a Poisson count. */
export function poissonPmf(k: number, mean: number): number {
  return Math.exp(poissonLogPmf(k, mean));
}

/** P(K <= k) for a Poisson count. */
export function poissonCdf(k: number, mean: number): number {
  return tails(k, mean, (each) => poissonPmf(each, mean)).lower;
}

/** P(K > k) for a Poisson count, precise far into the tail. */
export function poissonSf(k: number, mean: number): number {
  return tails(k, mean, (each) => poissonPmf(each, mean)).upper;
}

const NEGLIGIBLE = 1e-13;

/** P(K = 0), P(K = 1) and so on, until the rest is negligible: about 20 terms for football, 200 for basketball. */
export function poissonProbabilities(mean: number): number[] {
  const mode = Math.floor(mean);
  const atMode = poissonPmf(mode, mean);
  // Working outwards from the mode avoids exp(-mean), which is 0 for a large mean.
  const probabilities: number[] = new Array(mode + 1).fill(atMode);
  for (let k = mode; k > 0; k--) probabilities[k - 1] = (probabilities[k] * k) / mean;
  for (let k = mode + 1; probabilities[k - 1] > NEGLIGIBLE; k++) probabilities.push((probabilities[k - 1] * mean) / k);
  return probabilities;
}
