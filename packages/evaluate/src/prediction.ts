import { type Match, type Probabilities, type Result, SportkitError } from "@sportkit/core";

/** A forecast beside what happened. */
export interface Prediction {
  match: Match;
  result: Result;
  probabilities: Probabilities;
  /** Where the model forecasts a margin. */
  expectedMargin?: number;
}

const SUM_TOLERANCE = 1e-6;

/** Whether three probabilities are each from 0 to 1, and sum to 1. */
export function isDistribution({ home, draw, away }: Probabilities): boolean {
  return [home, draw, away].every((p) => p >= 0 && p <= 1) && Math.abs(home + draw + away - 1) < SUM_TOLERANCE;
}

export function checkNotEmpty(predictions: readonly Prediction[]): void {
  if (predictions.length === 0) throw new SportkitError("not-enough-data", "There are no forecasts to score.");
}
