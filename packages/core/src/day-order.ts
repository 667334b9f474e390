import { checkedDays } from "./check-match";
import { toDate } from "./day";
import type { Match, MatchInput, PreMatch } from "./match";

/** Orders text by code unit, which unlike `localeCompare` is the same on every machine. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** Orders by day, game, home team and away team. Undated fixtures come last. */
export function compareFixtures(a: PreMatch, b: PreMatch): number {
  return (
    compareText(a.date ?? "~", b.date ?? "~") ||
    (a.game ?? 1) - (b.game ?? 1) ||
    compareText(a.home, b.home) ||
    compareText(a.away, b.away)
  );
}

/** The matches checked, dated `YYYY-MM-DD`, and sorted into an order that does not depend on the order given. */
export function inDayOrder(matches: readonly MatchInput[]): Match[] {
  checkedDays(matches);
  return matches.map(withTextDate).sort((a, b) => compareFixtures(a, b) || compareRepeats(a, b));
}

/** Orders two matches between the same teams on one day. */
export function compareRepeats(a: MatchInput, b: MatchInput): number {
  return (
    (a.game ?? 1) - (b.game ?? 1) ||
    a.homeScore - b.homeScore ||
    a.awayScore - b.awayScore ||
    compareText(JSON.stringify(a), JSON.stringify(b))
  );
}

function withTextDate(match: MatchInput): Match {
  const isPlainDay = typeof match.date === "string" && match.date.length === 10;
  return isPlainDay ? (match as Match) : { ...match, date: toDate(match.date) };
}
