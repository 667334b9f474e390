import { type Goal, type MatchInput, quote, SportkitError, wasContested } from "@sportkit/core";

/** The goals in order of minute. Throws unless each has a side and a minute. */
export function checkedGoals(goals: readonly Goal[], row?: number): Goal[] {
  const isGoal = (goal: Goal): boolean =>
    (goal?.side === "home" || goal?.side === "away") && Number.isInteger(goal.minute) && goal.minute >= 1;
  if (Array.isArray(goals) && goals.every(isGoal)) return goals.toSorted((a, b) => a.minute - b.minute);
  const message = `${quote(goals)} is not a list of goals, each with a side (home or away) and a whole minute from 1.`;
  throw new SportkitError("invalid-value", message, { value: goals, place: { row, column: "goals" } });
}

/**
 * The matches whose goal times are all known. That is true of every 0-0, so these are weighted down to the share of the
 * other matches that have times. Otherwise a level score would seem to stop teams from scoring.
 */
export function timedMatches(matches: readonly MatchInput[]): MatchInput[] {
  const timed: MatchInput[] = [];
  const goalless: MatchInput[] = [];
  let untimed = 0;
  for (const [index, match] of matches.entries()) {
    if (!wasContested(match) || match.weight === 0) continue;
    const goals = checkedGoals(match.goals ?? [], index + 1);
    const home = goals.filter(({ side }) => side === "home").length;
    if (home !== match.homeScore || goals.length - home !== match.awayScore) untimed++;
    else (goals.length > 0 ? timed : goalless).push({ ...match, goals });
  }
  if (timed.length === 0) return [];
  const share = timed.length / (timed.length + untimed);
  return [...timed, ...goalless.map((match) => ({ ...match, weight: (match.weight ?? 1) * share }))];
}
