import { type MatchInput, resultOf } from "@sportkit/core";

/** 1 for a home win, 0 for a draw and -1 for an away win. */
export function resultSign(match: MatchInput): number {
  const result = resultOf(match);
  return result === "home" ? 1 : result === "away" ? -1 : 0;
}

/** The home side's margin. A stated outcome may go against the scores, and then counts as a win by one, or a draw. */
export function marginOf(match: MatchInput): number {
  const margin = match.homeScore - match.awayScore;
  const sign = resultSign(match);
  return Math.sign(margin) === sign ? margin : sign;
}
