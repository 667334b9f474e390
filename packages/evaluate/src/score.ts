import { checkNotEmpty, type Prediction } from "./prediction";
import { accuracy, bits, brier, logLoss, rps, type ScoringRule } from "./scoring-rules";

/** Each rule's mean over the matches. */
export interface Scores {
  matches: number;
  logLoss: number;
  rps: number;
  brier: number;
  accuracy: number;
  bits: number;
}

export function score(predictions: readonly Prediction[]): Scores {
  checkNotEmpty(predictions);
  const mean = (rule: ScoringRule): number =>
    predictions.reduce((sum, { probabilities, result }) => sum + rule(probabilities, result), 0) / predictions.length;
  return {
    matches: predictions.length,
    logLoss: mean(logLoss),
    rps: mean(rps),
    brier: mean(brier),
    accuracy: mean(accuracy),
    bits: mean(bits),
  };
}
