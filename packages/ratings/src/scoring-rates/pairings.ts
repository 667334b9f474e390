import type { History } from "../history/history";
import { sliceHistory } from "../history/slice-history";
import { sequence, sortByKey } from "../history/sort-by-key";
import type { MemorySettings } from "./settings";

/**
 * The matches grouped by home team, away team and venue. All the matches of a pairing share their scoring rates, so a
 * fit's cost follows the number of pairings, however long the history is.
 */
export interface Pairings {
  count: number;
  home: Int32Array;
  away: Int32Array;
  neutral: Uint8Array;
  /** Where in the history its first match is. */
  firstMatch: Int32Array;
  /** Pairing p holds the matches from `starts[p]` up to `starts[p + 1]` of the three columns below. */
  starts: Int32Array;
  homeScore: Float64Array;
  awayScore: Float64Array;
  weight: Float64Array;
}

const REMEMBERED_HALF_LIVES = 12;

/** The matches worth fitting to. Beside a prior, those that have decayed to 1/4096 would only cost time. */
export function remembered(history: History, { halfLifeDays, shrinkage }: MemorySettings): History {
  const { day } = history;
  const oldest = day[day.length - 1] - REMEMBERED_HALF_LIVES * halfLifeDays;
  if (shrinkage === 0 || day[0] >= oldest) return history;
  return sliceHistory(
    history,
    day.findIndex((each) => each >= oldest),
  );
}

/** `apart` makes each match a pairing of its own, as covariates require. */
export function toPairings({ teams, matches, home, away }: History, weights: Float64Array, apart: boolean): Pairings {
  const size = matches.length;
  const visit = new Int32Array(size);
  for (let index = 0; index < size; index++) visit[index] = 2 * away[index] + (matches[index].neutral ? 1 : 0);
  const order = sortByKey(sortByKey(sequence(size), visit, 0, 2 * teams.length), home, 0, teams.length);

  const most = apart ? size : Math.min(size, 2 * teams.length ** 2);
  const pairings: Pairings = {
    count: 0,
    home: new Int32Array(most),
    away: new Int32Array(most),
    neutral: new Uint8Array(most),
    firstMatch: new Int32Array(most),
    starts: new Int32Array(most + 1),
    homeScore: new Float64Array(size),
    awayScore: new Float64Array(size),
    weight: new Float64Array(size),
  };
  for (let at = 0; at < size; at++) {
    const index = order[at];
    if (apart || at === 0 || visit[index] !== visit[order[at - 1]] || home[index] !== home[order[at - 1]]) {
      pairings.home[pairings.count] = home[index];
      pairings.away[pairings.count] = away[index];
      pairings.firstMatch[pairings.count] = index;
      pairings.neutral[pairings.count++] = visit[index] & 1;
    }
    pairings.starts[pairings.count] = at + 1;
    pairings.homeScore[at] = matches[index].homeScore;
    pairings.awayScore[at] = matches[index].awayScore;
    pairings.weight[at] = weights[index];
  }
  return pairings;
}
