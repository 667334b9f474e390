import type { History } from "./history";

/** The matches from `start` up to `end`. It keeps every team, so that their indexes still hold. */
export function sliceHistory({ teams, matches, day, home, away }: History, start: number, end?: number): History {
  return {
    teams,
    matches: matches.slice(start, end),
    day: day.subarray(start, end),
    home: home.subarray(start, end),
    away: away.subarray(start, end),
  };
}
