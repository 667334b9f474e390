import { quote, SportkitError } from "@sportkit/core";

const ROUNDING_ERROR = 1e-9;

/** Returns `value` as a probability, forgiving the rounding error of a sum. `name` says whose it is. */
export function checkProbability(name: string, value: unknown): number {
  if (typeof value === "number" && value >= -ROUNDING_ERROR && value <= 1 + ROUNDING_ERROR) {
    return Math.min(1, Math.max(0, value));
  }
  throw new SportkitError("invalid-value", `${name} must be a probability from 0 to 1, not ${quote(value)}.`, {
    value,
  });
}
