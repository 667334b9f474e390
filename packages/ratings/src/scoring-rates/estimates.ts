import type { Convergence, Maximum } from "@sportkit/math";
import type { Background } from "../history/background";
import type { TeamRecord } from "../history/roster";
import type { Coefficient } from "./covariates";
import type { Layout } from "./layout";
import type { RateSettings } from "./settings";

/** Log scoring rates relative to the average team of a group. Higher is better for both. */
export interface Ability {
  attack: number;
  defence: number;
}

export interface RatedTeam extends TeamRecord, Ability {
  /** The log rate at which two average teams of its group score on neutral ground. */
  baseRate: number;
  /** What is assumed of an unseen team that turns up in this team's league. */
  newcomer: Ability;
}

/** Everything that a scoring-rate model has learned. */
export interface Estimates<Shape extends string> {
  teams: RatedTeam[];
  homeAdvantage: number;
  shape: Record<Shape, number>;
  /** Only if the model has covariates. */
  coefficients?: Coefficient[];
  logLikelihood: number;
  convergence: Convergence;
}

/** For each group, the teams that its average is taken over: the active ones, if it has any. */
export function yardsticks(records: readonly TeamRecord[]): Map<number, number[]> {
  const hasActive = new Set(records.filter((record) => record.active).map((record) => record.group));
  const members = new Map<number, number[]>();
  records.forEach(({ group, active }, team) => {
    if (!members.has(group)) members.set(group, []);
    if (active || !hasActive.has(group)) members.get(group)?.push(team);
  });
  return members;
}

interface Style {
  strength: number;
  tempo: number;
}

/** Reads each team's attack and defence out of the fitter's vector. */
export function ratedTeams(
  { parameters }: Maximum,
  layout: Layout,
  records: readonly TeamRecord[],
  { membership }: Background,
  { shrinkage, newcomerDeficit }: RateSettings,
): RatedTeam[] {
  function blend(shares: Iterable<[number, number]>, offset = 0): Style {
    const style = { strength: 0, tempo: 0 };
    for (const [index, share] of shares) {
      style.strength += share * parameters[layout.strength(offset + index)];
      style.tempo += share * parameters[layout.tempo(offset + index)];
    }
    return style;
  }

  const averages = new Map<number, Style>();
  for (const [group, teams] of yardsticks(records))
    averages.set(group, blend(teams.map((team) => [team, 1 / teams.length])));

  return records.map((record, team) => {
    const average = averages.get(record.group) as Style;
    // With no prior there is no estimate of what is typical of a competition.
    const typical = shrinkage > 0 ? blend(membership[team], layout.teams) : average;
    return {
      ...record,
      ...relativeTo(average, blend([[team, 1]])),
      baseRate: parameters[layout.baseRate] + 2 * average.tempo,
      newcomer: relativeTo(average, { strength: typical.strength - newcomerDeficit, tempo: typical.tempo }),
    };
  });
}

function relativeTo(average: Style, style: Style): Ability {
  const strength = style.strength - average.strength;
  const tempo = style.tempo - average.tempo;
  return { attack: strength + tempo, defence: strength - tempo };
}

/** The rates at which a team scores and concedes against an average team on neutral ground. */
export function ratesAgainstAverage({ baseRate, attack, defence }: RatedTeam): { scored: number; conceded: number } {
  return { scored: boundedRate(baseRate + attack), conceded: boundedRate(baseRate - defence) };
}

/** Without shrinkage, a tiny sample can send a log rate to either infinity. */
export function boundedRate(logRate: number): number {
  return Math.min(Math.max(Math.exp(logRate), 1e-9), 2000);
}
