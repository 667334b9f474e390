import { checkLimit, LIMITS, type PreMatch, quote, SportkitError } from "@sportkit/core";

/** Once every team has this many matches, nobody is still to appear. */
const SETTLED_MATCHES = 3;
/** A team with less than this share of the usual number of matches is a guest, or a misspelling. */
const STRAY_SHARE = 1 / 8;
const ASK = 'Name them all with --teams "A,B,...", or give the schedule with --fixtures.';

/**
 * The season's teams. Early on the results may not name them all, and they may name others too; then only the user
 * can. `expected` is how many the league had before, or 0.
 */
export function leagueTeams(
  rows: readonly PreMatch[],
  given: readonly string[] | undefined,
  expected: number,
): string[] {
  const matches = new Map<string, number>();
  for (const team of rows.flatMap(({ home, away }) => [home, away])) matches.set(team, (matches.get(team) ?? 0) + 1);
  const named = [...matches.keys()].sort();
  const teams = given ? [...new Set(given)].sort() : named;
  checkLimit(teams.length, LIMITS.leagueTeams, "teams in one league");

  const counts = [...matches.values()].sort((a, b) => a - b);
  const usual = counts[counts.length >> 1];
  const isStray = (team: string): boolean => (matches.get(team) as number) < STRAY_SHARE * usual;
  const leftOut = named.filter((team) => !teams.includes(team) && !isStray(team));
  if (leftOut.length > 0) {
    const message = `--teams leaves out ${list(leftOut)}, who are in this season's matches. To start a new season, give its first day with --from.`;
    throw new SportkitError("conflicting-input", message, { value: leftOut });
  }
  if (teams.length < 2)
    throw new SportkitError("not-enough-data", `This season has no teams to play each other. ${ASK}`);
  if (given) return teams;

  const strays = named.filter(isStray);
  if (strays.length > 0) {
    const message =
      `Most teams have ${usual} matches this season, but not ${list(strays)}. ` +
      "Correct any misspelling, or name the league's own teams with --teams.";
    throw new SportkitError("ambiguous-input", message, { value: strays });
  }
  const mayBeMissing = expected > 0 ? teams.length < expected && counts[0] < SETTLED_MATCHES : counts.at(-1) === 1;
  if (mayBeMissing) {
    const doubt = expected > 0 ? `but the league had ${expected}` : "one each, so there may be more";
    throw new SportkitError(
      "not-enough-data",
      `Only ${teams.length} teams have a match this season, ${doubt}. ${ASK}`,
      { value: teams },
    );
  }
  return teams;
}

function list(teams: string[]): string {
  return teams.map(quote).join(", ");
}
