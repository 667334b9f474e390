import { toDay } from "@sportkit/core";
import type { Entry } from "./entries";

const FEWEST_RESULTS = 20;
const LONGEST_GAP_DAYS = 730;

/** Rejects one result dated years after all the rest of its table. Left in, it would make every other look ancient. */
export function rejectStrayDate(entries: readonly Entry[]): void {
  const results = entries.filter(({ match }) => match.homeScore !== undefined);
  if (results.length < FEWEST_RESULTS) return;
  const later = (a: Entry, b: Entry): Entry => ((b.match.date as string) > (a.match.date as string) ? b : a);
  const last = results.reduce(later);
  const before = results.filter((entry) => entry !== last).reduce(later).match.date as string;
  if (toDay(last.match.date as string) - toDay(before) <= LONGEST_GAP_DAYS) return;
  last.table.reject(
    last.row,
    "date",
    `is years after every other result, the last of which is on ${before}. Check its year.`,
  );
}
