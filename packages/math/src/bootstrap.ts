import { checkNumber, SportkitError } from "@sportkit/core";
import { quantileSorted } from "simple-statistics";
import { seededRandom } from "./random";

export interface Interval {
  estimate: number;
  low: number;
  high: number;
}

export interface BootstrapOptions {
  /** The interval's coverage. The default is 0.95. */
  level?: number;
  /** The default is 2,000. */
  resamples?: number;
  seed?: number;
}

/**
 * A statistic with its percentile bootstrap interval (Efron 1979). The units are resampled whole and are assumed to be
 * independent, so put observations that move together, such as one day's matches, in one unit.
 */
export function bootstrap<Unit>(
  units: readonly Unit[],
  statistic: (sample: readonly Unit[]) => number,
  { level = 0.95, resamples = 2000, seed = 1 }: BootstrapOptions = {},
): Interval {
  checkNumber("level", level, { min: 0, max: 1 });
  checkNumber("resamples", resamples, { min: 2, max: 1e7, whole: true });
  if (units.length === 0) throw new SportkitError("not-enough-data", "There is nothing to resample.");
  const random = seededRandom(seed);
  const statistics = Array.from({ length: resamples }, () =>
    statistic(units.map(() => units[random.below(units.length)])),
  ).sort((a, b) => a - b);
  return {
    estimate: statistic(units),
    low: quantileSorted(statistics, (1 - level) / 2),
    high: quantileSorted(statistics, (1 + level) / 2),
  };
}
