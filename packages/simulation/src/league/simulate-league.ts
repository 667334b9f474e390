import {
  checkLimit,
  checkNumber,
  checkpoint,
  type Fit,
  type LeagueRules,
  LIMITS,
  type TaskOptions,
} from "@sportkit/core";
import { seededRandom } from "@sportkit/math";
import { describeRules } from "../rules";
import type { League } from "../season/plan-league";
import { type StandingsOptions, standings } from "../standings";
import { type CompiledLeague, compileLeague } from "./compile";
import { BLOCK_RUNS } from "./kernel";
import { playBlock } from "./play-block";

export interface SimulateOptions extends TaskOptions, Pick<StandingsOptions, "deductions"> {
  rules: LeagueRules;
  /** The default is 100,000, which puts each probability within about 0.003. */
  runs?: number;
  seed?: number;
}

export interface TeamOutlook {
  team: string;
  played: number;
  points: number;
  expectedPoints: number;
  /** The chance of each final place. `places[0]` is first. */
  places: number[];
  title: number;
  /** The chance of finishing within the rules' `topPlaces`. */
  top: number;
  relegation: number;
}

export interface LeagueOutlook {
  /** By expected final place. */
  teams: TeamOutlook[];
  runs: number;
  assumptions: string[];
}

/**
 * Plays out the rest of a league many times, with played matches fixed. Each match is drawn independently from the
 * fit's forecast, so strengths stay as they are now.
 */
export async function simulateLeague(
  fit: Pick<Fit, "predict">,
  league: League,
  options: SimulateOptions,
): Promise<LeagueOutlook> {
  const { rules, deductions, runs = 100_000, seed = 1 } = { ...options };
  checkLimit(checkNumber("runs", runs, { min: 1, whole: true }), LIMITS.runs, "runs");
  checkLimit(league.remaining.length, LIMITS.scheduledMatches, "matches left to play");
  const random = seededRandom(seed);
  const table = standings(league.played, rules, { teams: league.teams, deductions });
  checkLimit(table.length, LIMITS.leagueTeams, "teams in one league");
  const compiled = compileLeague(fit, league, table, rules);

  const placeCounts = new Float64Array(table.length ** 2);
  const reached = checkpoint(runs, options);
  for (let done = 0; done < runs; done += BLOCK_RUNS) {
    playBlock(compiled, Math.min(BLOCK_RUNS, runs - done), random, placeCounts);
    await reached(Math.min(done + BLOCK_RUNS, runs));
  }

  const teams = table.map(({ team, played, points }, id) => {
    const counts = [...placeCounts.subarray(id * table.length, (id + 1) * table.length)];
    const share = (some: number[]): number => some.reduce((sum, count) => sum + count, 0) / runs;
    return {
      team,
      played,
      points,
      expectedPoints: compiled.expectedPoints[id],
      places: counts.map((count) => count / runs),
      title: counts[0] / runs,
      top: share(counts.slice(0, rules.topPlaces)),
      relegation: share(counts.slice(Math.max(table.length - rules.relegationPlaces, 0))),
    };
  });
  teams.sort((a, b) => meanPlace(a) - meanPlace(b));
  return { teams, runs, assumptions: assumptionsOf(compiled, rules) };
}

function meanPlace({ places }: TeamOutlook): number {
  return places.reduce((mean, probability, place) => mean + probability * place, 0);
}

function assumptionsOf({ details, unseen }: CompiledLeague, rules: LeagueRules): string[] {
  return [
    `${describeRules(rules)} Lots settle the rest.`,
    details.size > 0 && "Team strengths stay as they are now.",
    details.has("margin") && "Only margins are simulated, so for tiebreaks the loser of each match scores 0.",
    details.has("result") && "Only results are simulated, so for tiebreaks each win is 1-0 and each draw 0-0.",
    unseen.length > 0 && `Rated as newcomers, having no recent results in this league: ${unseen.join(", ")}.`,
  ].filter((sentence) => sentence !== false);
}
