import { DAYS_PER_YEAR } from "../history/absence";
import type { EloSettings } from "./settings";

export function newcomerRating({ initialRating, newcomerDeficit }: EloSettings): number {
  return initialRating - newcomerDeficit;
}

/** The seasons that passed between two matches: by their labels if both have one, and otherwise by the days. */
export function seasonsBetween(before: string | null | undefined, after: string | undefined, days: number): number {
  if (before && after) return before === after ? 0 : 1;
  return days / DAYS_PER_YEAR;
}

/** A rating after some seasons of regression to the average. */
export function regress(rating: number, seasons: number, { initialRating, seasonRegression }: EloSettings): number {
  if (seasons <= 0 || seasonRegression === 0) return rating;
  return initialRating + (rating - initialRating) * Math.exp(seasons * Math.log1p(-seasonRegression));
}
