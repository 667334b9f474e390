import type { Fixture, Match } from "@sportkit/core";
import { PairCounts, pairKey } from "./pair-counts";

/**
 * Drops the rows that stand for a match which has another row: a postponement that was rearranged, or a played match
 * in a list of the whole season. A row is in doubt if its date has passed, or if it has none and comes from a separate
 * list. It is dropped if its pair already has as many matches as is usual.
 */
export function stillToPlay(listed: readonly Fixture[], played: readonly Match[], separateList: boolean): Fixture[] {
  const lastResult = played.at(-1)?.date ?? "";
  const inDoubt = ({ date }: Fixture): boolean =>
    date === undefined ? separateList && played.length > 0 : date <= lastResult;
  const certain = [...played, ...listed.filter((fixture) => !inDoubt(fixture))];
  const counts = new PairCounts(certain);
  const usual = counts.typical();
  const latest = new Map(certain.map(({ home, away, date }) => [pairKey(home, away), date ?? "~"]));

  return listed.filter((fixture) => {
    if (!inDoubt(fixture)) return true;
    const { home, away, date = "" } = fixture;
    const couldBeRearranged = separateList || (latest.get(pairKey(home, away)) ?? "") >= date;
    if (couldBeRearranged && counts.hosted(home, away) >= usual) return false;
    counts.add(fixture);
    latest.set(pairKey(home, away), "~");
    return true;
  });
}
