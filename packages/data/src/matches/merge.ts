import {
  compareFixtures,
  compareText,
  type Fixture,
  type Match,
  type Problem,
  quote,
  resultOf,
  SportkitError,
} from "@sportkit/core";
import { MOST_LISTED } from "../table/findings";
import type { Table } from "../table/table";
import { plural } from "../table/text";
import type { Entry } from "./entries";

export interface Merged {
  matches: Match[];
  fixtures: Fixture[];
  notes: string[];
}

/** Puts entries in day order. Rows of one table are separate matches; across tables, the same match counts once. */
export function mergeEntries(entries: readonly Entry[]): Merged {
  const merged: Merged = { matches: [], fixtures: [], notes: [] };
  const tally: Tally = { repeats: [], overlaps: 0, conflicts: [] };
  for (const day of byDay(entries)) {
    day.sort((a, b) => compareFixtures(a.match, b.match));
    for (let start = 0, end = 1; start < day.length; start = end++) {
      while (end < day.length && compareFixtures(day[start].match, day[end].match) === 0) end++;
      for (const match of end - start === 1 ? [day[start].match] : reconcile(day.slice(start, end), tally)) {
        if (match.homeScore === undefined) merged.fixtures.push(match);
        else merged.matches.push(match);
      }
    }
  }
  if (tally.conflicts.length > 0) {
    const problems = tally.conflicts.slice(0, MOST_LISTED).map(describeConflict);
    const message = `The files disagree on ${plural(tally.conflicts.length, "result")}:`;
    throw new SportkitError("conflicting-input", message, { problems });
  }
  if (tally.repeats.length > 0) {
    const rows = plural(tally.repeats.length, "row repeats", "rows repeat");
    merged.notes.push(`${rows} another's date and teams, and each counts as a match. See ${where(tally.repeats[0])}.`);
  }
  if (tally.overlaps > 0)
    merged.notes.push(`Counted once: ${plural(tally.overlaps, "row")} that another file also has.`);
  return merged;
}

interface Tally {
  repeats: Entry[];
  overlaps: number;
  conflicts: [Entry, Entry][];
}

/** Sorting each day on its own keeps the cost close to linear. */
function byDay(entries: readonly Entry[]): Entry[][] {
  const days = [...groupBy(entries, ({ match }) => match.date).values()];
  return days.sort((a, b) => compareFixtures(a[0].match, b[0].match));
}

/** The matches behind entries that share a date, teams and game. */
function reconcile(same: Entry[], tally: Tally): (Match | Fixture)[] {
  // The fullest record comes first, and ties are broken by content, so that the order of the input never matters.
  const sorted = same
    .map((entry) => ({ entry, json: JSON.stringify(entry.match) }))
    .sort((a, b) => b.json.length - a.json.length || compareText(a.json, b.json))
    .map(({ entry }) => entry);
  const played = (list: Entry[]): Entry[] => list.filter(({ match }) => match.homeScore !== undefined);
  const [kept, ...others] = [...groupBy<Entry, Table>(sorted, ({ table }) => table).values()].sort(
    (a, b) => played(b).length - played(a).length || b.length - a.length,
  );
  if (kept[0].match.date) for (const entry of kept.slice(1)) tally.repeats.push(entry);
  for (const other of others) {
    const unclaimed = groupBy(kept.toReversed(), resultKey);
    tally.overlaps += other.length;
    for (const entry of other) {
      const twin = unclaimed.get(resultKey(entry))?.pop();
      if (!twin && entry.match.homeScore !== undefined) tally.conflicts.push([entry, played(kept)[0]]);
      else (twin ?? kept[0]).match = { ...entry.match, ...(twin ?? kept[0]).match } as Match | Fixture;
    }
  }
  return kept.map(({ match }) => match);
}

function resultKey({ match }: Entry): string {
  if (match.homeScore === undefined) return "unplayed";
  const ruling =
    match.outcome && match.outcome !== resultOf({ ...match, outcome: undefined }) ? ` (${match.outcome})` : "";
  return `${match.homeScore}-${match.awayScore}${ruling}`;
}

function describeConflict([entry, other]: [Entry, Entry]): Problem {
  const { home, away, date } = entry.match;
  const message = `${quote(home)} v ${quote(away)} on ${date} is ${resultKey(entry)}, but ${resultKey(other)} in ${where(other)}.`;
  return { message, value: resultKey(entry), place: entry.table.place(entry.row) };
}

function where({ table, row }: Entry): string {
  return `${table.origin.file}, row ${table.place(row).row}`;
}

function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}
