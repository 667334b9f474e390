import {
  checkedDays,
  checkLimit,
  compareRepeats,
  LIMITS,
  type MatchInput,
  SportkitError,
  wasContested,
} from "@sportkit/core";
import { gather, sortByKey } from "./sort-by-key";

/**
 * The matches that a model learns from, as columns. They are sorted by day, home team and away team, so that a fit is
 * the same to the last bit in whatever order its matches came.
 */
export interface History {
  /** In alphabetical order. `home` and `away` are indexes into it. */
  teams: string[];
  matches: MatchInput[];
  day: Int32Array;
  home: Int32Array;
  away: Int32Array;
}

/** Checks the matches and drops those that say nothing: void, awarded, or with a weight of 0. */
export function toHistory(matches: readonly MatchInput[]): History {
  const day = checkedDays(matches);
  const home = new Int32Array(matches.length);
  const away = new Int32Array(matches.length);
  const kept = new Int32Array(matches.length);
  const ids = new Map<string, number>();
  let count = 0;
  let firstDay = day[0];
  let lastDay = day[0];
  for (let index = 0; index < matches.length; index++) {
    const match = matches[index];
    if (!wasContested(match) || match.weight === 0) continue;
    kept[count++] = index;
    home[index] = ids.get(match.home) ?? addTeam(ids, match.home);
    away[index] = ids.get(match.away) ?? addTeam(ids, match.away);
    if (day[index] < firstDay) firstDay = day[index];
    if (day[index] > lastDay) lastDay = day[index];
  }
  if (count === 0) throw new SportkitError("not-enough-data", "There are no played matches to learn from.");

  const teams = renumberAlphabetically(ids, home, away);
  const byAway = sortByKey(kept.subarray(0, count), away, 0, teams.length);
  const order = sortByKey(sortByKey(byAway, home, 0, teams.length), day, firstDay, lastDay);
  const sorted: MatchInput[] = new Array(count);
  for (let at = 0; at < count; at++) sorted[at] = matches[order[at]];
  const history = {
    teams,
    matches: sorted,
    day: gather(day, order),
    home: gather(home, order),
    away: gather(away, order),
  };
  sortRepeats(history);
  return history;
}

function addTeam(ids: Map<string, number>, team: string): number {
  checkLimit(ids.size + 1, LIMITS.teams, "teams");
  return ids.set(team, ids.size).size - 1;
}

function renumberAlphabetically(ids: Map<string, number>, home: Int32Array, away: Int32Array): string[] {
  const teams = [...ids.keys()].sort();
  const position = new Int32Array(teams.length);
  for (let index = 0; index < teams.length; index++) position[ids.get(teams[index]) as number] = index;
  for (let index = 0; index < home.length; index++) {
    home[index] = position[home[index]];
    away[index] = position[away[index]];
  }
  return teams;
}

/** Orders each run of matches between the same teams on one day. */
function sortRepeats({ matches, day, home, away }: History): void {
  for (let start = 0, end = 1; end <= matches.length; end++) {
    if (end < matches.length && away[end] === away[start] && home[end] === home[start] && day[end] === day[start])
      continue;
    if (end - start > 1) {
      for (const match of matches.slice(start, end).sort(compareRepeats)) matches[start++] = match;
    }
    start = end;
  }
}
