import { type MarginMethod, marketProbabilities } from "@sportkit/core";
import type { Prediction } from "./prediction";

export interface BookmakerPrediction extends Prediction {
  /** Whose odds these were, such as "Pinnacle closing". */
  source: string;
}

/** The market's forecasts of the same matches, wherever they have odds on the result. */
export function bookmakerPredictions(predictions: readonly Prediction[], method?: MarginMethod): BookmakerPrediction[] {
  return predictions.flatMap(({ match, result }) => {
    const view = marketProbabilities(match, method);
    return view
      ? [{ match, result, probabilities: view.probabilities, source: `${view.bookmaker} ${view.timing}` }]
      : [];
  });
}
