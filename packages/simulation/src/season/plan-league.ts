import {
  checkLimit,
  compareFixtures,
  type Fixture,
  type FixtureInput,
  type LeagueRules,
  LIMITS,
  type Match,
  SportkitError,
  toDay,
} from "@sportkit/core";
import { leagueTeams } from "./league-teams";
import { pairingsLeft } from "./round-robin";
import { datedFixtures, type Season, teamsOf } from "./select-season";
import { stillToPlay } from "./still-to-play";

/** A league part-way through. */
export interface League {
  teams: string[];
  played: Match[];
  remaining: Fixture[];
}

export interface LeaguePlan extends League {
  /** The season's label, unless this is a new season that has none yet. */
  label: string | undefined;
  /** In words, how the teams and the schedule were arrived at. */
  assumptions: string[];
}

export interface PlanOptions extends Pick<LeagueRules, "meetings"> {
  /** Every team of the season. */
  teams?: readonly string[];
  /** The schedule, in place of the season's own unplayed rows. Matches that have been played are left out of it. */
  fixtures?: readonly FixtureInput[];
  /** How many teams to expect when the season before is not known. */
  usualTeams?: number;
}

/**
 * Works out who is in a league and what is left to play: the given fixtures, or else the season's unplayed rows, or
 * else the pairings left in a round robin. If `meetings` is given, unplayed rows are topped up to that round robin.
 */
export function planLeague(season: Season, options: PlanOptions = {}): LeaguePlan {
  checkOneSeason(season.played);
  const given = options.fixtures && ownFixtures(options.fixtures, season);
  const rows = given ?? season.unplayed;
  const isNew = startsNewSeason(season, rows, options);
  const played = isNew ? [] : season.played;
  const listed = stillToPlay(rows, played, given !== undefined);
  const expected = (isNew ? teamsOf(season.played) : season.previousTeams).length || options.usualTeams || 0;
  const teams = leagueTeams([...played, ...listed], options.teams, expected);

  const assumptions: string[] = [];
  if (isNew) assumptions.push("The last season in the results is over, so this is a new one.");
  if (listed.length < rows.length) {
    assumptions.push(`Left out ${matches(rows.length - listed.length)} that had been played or rearranged.`);
  }
  const missing = pairingsLeft(teams, [...played, ...listed], options.meetings);
  const lastResult = played.at(-1)?.date ?? "";
  // Postponements alone are not a schedule: the file just stops at its last result.
  const looksAhead =
    listed.some(({ date }) => date !== undefined && date > lastResult) || listed.length >= missing.length;
  const topUp = given === undefined && (options.meetings !== undefined || !looksAhead);
  assumptions.push(describeSchedule(teams.length, listed.length, missing.length, topUp, options.meetings));

  const label = isNew ? rows.find((row) => row.season !== season.label)?.season : season.label;
  const context = { competition: season.competition, season: isNew ? (label ?? "next") : label };
  const remaining = [...listed, ...(topUp ? missing : [])].map((fixture) => ({ ...fixture, ...context }));
  checkLimit(remaining.length, LIMITS.scheduledMatches, "matches left to play");
  return { label, teams, played, remaining, assumptions };
}

const LONGEST_SEASON_DAYS = 366;

function checkOneSeason(played: readonly Match[]): void {
  const [first, last] = [played[0], played.at(-1)];
  if (!last || first.season !== undefined || toDay(last.date) - toDay(first.date) <= LONGEST_SEASON_DAYS) return;
  const message = `The results run from ${first.date} to ${last.date} and name no seasons. Give this season's first day with --from, or add a season column.`;
  throw new SportkitError("ambiguous-input", message);
}

/** A list of coming fixtures often covers several divisions. */
function ownFixtures(fixtures: readonly FixtureInput[], { competition, label }: Season): Fixture[] {
  const all = datedFixtures(fixtures, { competition, season: label }).sort(compareFixtures);
  const own = all.filter((fixture) => fixture.competition === competition);
  return own.length > 0 ? own : all;
}

/** Whether the given teams or fixtures belong to the season after this one, because this one is complete. */
function startsNewSeason({ played }: Season, rows: readonly Fixture[], { teams, meetings }: PlanOptions): boolean {
  const last = played.at(-1);
  if (!last) return false;
  const ahead = rows.filter(({ date }) => date === undefined || date > last.date);
  if (ahead.length === 0 && !teams) return false;
  const current = teamsOf(played);
  checkLimit(current.length, LIMITS.leagueTeams, "teams in one league");
  if (pairingsLeft(current, played, meetings).length > 0) return false;
  return (
    ahead.length === 0 ||
    ahead.some(({ season }) => season !== last.season) ||
    teamsOf(ahead).some((team) => !current.includes(team))
  );
}

function describeSchedule(teams: number, listed: number, missing: number, topUp: boolean, meetings = 2): string {
  const roundRobin = `a ${["single", "double"][meetings - 1] ?? `${meetings}-fold`} round robin of ${teams} teams`;
  if (listed === 0 && missing === 0) return `Nothing is left to play in ${roundRobin}.`;
  if (missing === 0) return `The schedule is the ${matches(listed)} listed as still to play.`;
  if (!topUp) {
    return `The schedule is only the ${matches(listed)} listed as still to play; ${roundRobin} would need ${missing} more.`;
  }
  return `The schedule is the ${matches(listed + missing)} left in ${roundRobin}.`;
}

function matches(count: number): string {
  return `${count} ${count === 1 ? "match" : "matches"}`;
}
