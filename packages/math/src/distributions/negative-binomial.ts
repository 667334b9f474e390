import { checkNumber } from "@sportkit/core";
import { MEAN_RULE, poissonProbabilities } from "./poisson";

const LOG_NEGLIGIBLE = -32;

/**
 * P(K = 0), P(K = 1) and so on, until the rest is negligible, for a count whose variance is
 * `mean + overdispersion * mean ** 2`. With no overdispersion it is a Poisson count.
 */
export function negativeBinomialProbabilities(mean: number, overdispersion: number): number[] {
  checkNumber("mean", mean, MEAN_RULE);
  const excess = checkNumber("overdispersion", overdispersion, { min: 0, max: 1e5 / Math.max(mean, 1) }) * mean;
  if (excess < Number.EPSILON) return poissonProbabilities(mean);
  // In logs, because the chance of 0 underflows for a large mean.
  let logChance = -Math.log1p(excess) / overdispersion;
  const probabilities = [Math.exp(logChance)];
  for (let k = 0; k < mean || logChance > LOG_NEGLIGIBLE; k++) {
    logChance += Math.log((mean + excess * k) / ((k + 1) * (1 + excess)));
    probabilities.push(Math.exp(logChance));
  }
  return probabilities;
}
