import { checkLimit, type DateInput, dayToDate, LIMITS, quote, SportkitError, toDay } from "@sportkit/core";
import { countLeading } from "../count-leading";

/** A rating from outside, such as a team's points in FIFA's ranking, with the day on which it was published. */
export interface DatedRating {
  date: DateInput;
  team: string;
  rating: number;
}

/** One team's ratings, in day order. */
export interface Timeline {
  team: string;
  entries: { day: number; rating: number }[];
}

/** Checks the rows, and sorts them by team and day. */
export function toTimelines(rows: readonly DatedRating[]): Timeline[] {
  if (rows.length === 0) throw new SportkitError("not-enough-data", "There are no ratings.");
  checkLimit(rows.length, LIMITS.rows, "ratings");
  const byTeam = new Map<string, Map<number, number>>();
  rows.forEach((each, index) => {
    const row = index + 1;
    const { date, team, rating } = each ?? {};
    if (typeof team !== "string" || team === "" || !Number.isFinite(rating)) {
      const message = `A row needs a team's name and a finite rating, not ${quote(team)} and ${quote(rating)}.`;
      throw new SportkitError("invalid-value", message, { value: each, place: { row } });
    }
    const day = toDay(date, { row, column: "date" });
    const ratings = byTeam.get(team) ?? new Map<number, number>();
    if ((ratings.get(day) ?? rating) !== rating) {
      const message = `${quote(team)} has two different ratings on ${dayToDate(day)}.`;
      throw new SportkitError("conflicting-input", message, { value: rating, place: { row, column: "rating" } });
    }
    byTeam.set(team, ratings.set(day, rating));
  });
  return [...byTeam.keys()].sort().map((team) => ({
    team,
    entries: Array.from(byTeam.get(team) ?? [], ([day, rating]) => ({ day, rating })).sort((a, b) => a.day - b.day),
  }));
}

/** Returns a function that gives a team's latest rating from before a day, if it has one. */
export function ratingFinder(timelines: readonly Timeline[]): (team: string, day: number) => number | undefined {
  const byTeam = new Map(timelines.map(({ team, entries }) => [team, entries]));
  return (team: string, day: number): number | undefined => {
    const entries = byTeam.get(team) ?? [];
    return entries[countLeading(entries, (entry) => entry.day < day) - 1]?.rating;
  };
}
