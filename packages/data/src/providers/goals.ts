import type { Goal, Match } from "@sportkit/core";
import type { Cell } from "../formats/sheet";
import type { Table } from "../table/table";
import { plainSigns, plural } from "../table/text";

/** A goal as a table gives it. */
export interface ListedGoal {
  side: Goal["side"] | undefined;
  minute: number | undefined;
  /** Orders the goals of one minute. */
  order: number;
}

/** `73`, `73'` or `90+4'`. Added time counts as the last minute of its half, and minute 0 as the first. */
export function goalMinute(cell: Cell): number | undefined {
  const [, minute] = /^(\d{1,3})(?:[.,]0+)?['’]? ?(?:\+ ?\d+['’]?)?$/.exec(plainSigns(String(cell))) ?? [];
  return minute === undefined ? undefined : Math.max(1, Number(minute));
}

export function sideOf(team: string, { home, away }: Pick<Match, "home" | "away">): ListedGoal["side"] {
  return team === home ? "home" : team === away ? "away" : undefined;
}

/** Gives each match its goals if they all have a minute and add up to its score, and notes how many did not. */
export function attachGoals(table: Table, lists: Iterable<readonly [Match, readonly ListedGoal[]]>): void {
  let incomplete = 0;
  for (const [match, listed] of lists) {
    const goals = listed
      .toSorted((a, b) => Number(a.minute) - Number(b.minute) || a.order - b.order)
      .flatMap(({ side, minute }) => (side && minute ? [{ side, minute }] : []));
    const home = goals.filter(({ side }) => side === "home").length;
    if (home === match.homeScore && goals.length - home === match.awayScore) match.goals = goals;
    else incomplete++;
  }
  if (incomplete === 0) return;
  const matches = plural(incomplete, "match", "matches");
  table.findings.notes.push(`Left out the goal times of ${matches}, as they are incomplete or do not fit the score.`);
}
