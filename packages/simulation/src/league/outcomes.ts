import { checkLimit, type Forecast, hasGrid, hasMargin, type Result, type Side } from "@sportkit/core";

/** One way that a match can end. */
export interface Outcome {
  result: Result;
  score: Side<number>;
  probability: number;
}

/** How much of the score a forecast lets a simulation draw. */
export type Detail = "score" | "margin" | "result";

/** Once in a billion matches: below the resolution of a draw. */
const NEGLIGIBLE = 1e-9;
/** Past this many scores, as in basketball, the margin is drawn instead: it decides all but the rarest tiebreak. */
export const MOST_OUTCOMES = 1024;

/** The plausible endings of a match. Where the score is not known, the loser is given 0 and the winner the margin, or 1. */
export function outcomesOf(forecast: Forecast): { detail: Detail; outcomes: Outcome[] } {
  if (hasGrid(forecast)) {
    const outcomes: Outcome[] = [];
    forecast.grid().forEach((row, home) => {
      row.forEach((probability, away) => {
        if (probability > NEGLIGIBLE) outcomes.push(outcome(home, away, probability));
      });
    });
    if (outcomes.length <= MOST_OUTCOMES) return { detail: "score", outcomes };
  }
  const { home, draw, away } = forecast.probabilities;
  const { min, probabilities } = hasMargin(forecast)
    ? forecast.margin()
    : { min: -1, probabilities: [away, draw, home] };
  const outcomes = probabilities
    .map((probability, index) => outcome(Math.max(min + index, 0), Math.max(-min - index, 0), probability))
    .filter(({ probability }) => probability > NEGLIGIBLE);
  checkLimit(outcomes.length, MOST_OUTCOMES, "plausible margins in one match");
  return { detail: hasMargin(forecast) ? "margin" : "result", outcomes };
}

function outcome(home: number, away: number, probability: number): Outcome {
  return { result: home > away ? "home" : home < away ? "away" : "draw", score: { home, away }, probability };
}
