import type { Probabilities } from "../forecast";
import type { MatchInput } from "../match";
import type { ResultPrice } from "./price";
import { type MarginMethod, removeMargin } from "./remove-margin";

export interface MarketView {
  probabilities: Probabilities;
  bookmaker: string;
  timing: "closing" | "opening";
}

/**
 * The market's forecast of a match's result, or `undefined` if it has no such odds. Closing odds are preferred, and
 * among them the first listed: providers list the sharpest bookmaker first.
 */
export function marketProbabilities(match: MatchInput, method?: MarginMethod): MarketView | undefined {
  for (const timing of ["closing", "opening"] as const) {
    const price = match.odds?.[timing]?.find((each): each is ResultPrice => each.market === "result");
    if (!price) continue;
    const odds = price.draw === undefined ? [price.home, price.away] : [price.home, price.away, price.draw];
    const [home, away, draw = 0] = removeMargin(odds, method);
    return { probabilities: { home, draw, away }, bookmaker: price.bookmaker, timing };
  }
  return undefined;
}
