import { checkLimit, LIMITS, type PreMatch, quote, SportkitError } from "@sportkit/core";
import { teamsOf } from "./select-season";

/** Once every team has this many matches, nobody is still to appear. */
const SETTLED_MATCHES = 3;

/** The season's teams. Early on the results may not name them all, and then only the user can. */
export function leagueTeams(
  rows: readonly PreMatch[],
  given: readonly string[] | undefined,
  expected: number,
): string[] {
  const named = teamsOf(rows);
  const teams = given ? [...new Set(given)].sort() : named;
  checkLimit(teams.length, LIMITS.leagueTeams, "teams in one league");

  const leftOut = named.filter((team) => !teams.includes(team));
  if (leftOut.length > 0) {
    const message = `--teams leaves out ${leftOut.map(quote).join(", ")}, who are in this season's matches. To start a new season, give its first day with --from.`;
    throw new SportkitError("conflicting-input", message, { value: leftOut });
  }
  if (teams.length < 2 || (!given && teams.length < expected && !isSettled(rows))) {
    const usual = expected > 0 ? `, but the league had ${expected}` : "";
    const message = `Only ${teams.length} teams have a match this season${usual}. Name them all with --teams "A,B,...", or give the schedule with --fixtures.`;
    throw new SportkitError("not-enough-data", message, { value: teams });
  }
  return teams;
}

function isSettled(rows: readonly PreMatch[]): boolean {
  const matches = new Map<string, number>();
  for (const team of rows.flatMap(({ home, away }) => [home, away])) matches.set(team, (matches.get(team) ?? 0) + 1);
  return [...matches.values()].every((count) => count >= SETTLED_MATCHES);
}
