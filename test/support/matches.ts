import type { Match } from "@sportkit/core";

/** A made-up match from text like `"2024-08-17 Rovers 2-0 United"`. */
export function match(text: string, extra: Partial<Match> = {}): Match {
  const [date, home, score, away] = text.split(" ");
  const [homeScore, awayScore] = score.split("-").map(Number);
  return { date, home, away, homeScore, awayScore, ...extra };
}

/** The same matches between other teams. */
export const renamed = (matches: Match[], prefix: string, extra: Partial<Match> = {}) =>
  matches.map((each) => ({ ...each, home: prefix + each.home, away: prefix + each.away, ...extra }));
