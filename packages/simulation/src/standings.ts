import {
  checkedDays,
  checkNumber,
  compareText,
  type LeagueRules,
  type MatchInput,
  quote,
  resultOf,
  SportkitError,
} from "@sportkit/core";
import { checkRules, criteria, earned, type Totals } from "./rules";

export interface Standing extends Totals {
  /** Teams that the rules cannot separate share a rank, and are listed by name. */
  rank: number;
  team: string;
  played: number;
  draws: number;
  losses: number;
  conceded: number;
  /** Already taken off `points`. */
  deducted: number;
}

export interface StandingsOptions {
  /** Teams to list even if they have not played. */
  teams?: readonly string[];
  /** Whole points taken off, by team. A negative number adds points. */
  deductions?: Readonly<Record<string, number>>;
}

/** The league table of these matches. Awarded matches count, and void ones do not. */
export function standings(
  matches: readonly MatchInput[],
  rules: LeagueRules,
  { teams = [], deductions = {} }: StandingsOptions = {},
): Standing[] {
  checkRules(rules);
  checkedDays(matches);
  const rows = new Map(teams.map((team) => [team, emptyRow(team)]));
  for (const match of matches) {
    const result = resultOf(match);
    for (const side of ["home", "away"] as const) {
      const row = rows.get(match[side]) ?? emptyRow(match[side]);
      rows.set(row.team, row);
      if (result === "void") continue;
      addMatch(row, earned(side, result, { home: match.homeScore, away: match.awayScore }, rules), result === "draw");
    }
  }
  for (const [team, points] of Object.entries(deductions)) {
    const row = rows.get(team);
    if (!row)
      throw new SportkitError("unknown-team", `${quote(team)} has a deduction but is not in this league.`, {
        value: team,
      });
    row.deducted = checkNumber(`The deduction for ${team}`, points, { min: -1000, max: 1000, whole: true });
    row.points -= points;
  }
  return ranked([...rows.values()], rules);
}

function emptyRow(team: string): Standing {
  const record = { wins: 0, draws: 0, losses: 0, scored: 0, conceded: 0, scoreDifference: 0 };
  return { rank: 0, team, played: 0, points: 0, ...record, deducted: 0 };
}

function addMatch(row: Standing, totals: Totals, drawn: boolean): void {
  row.played++;
  row.points += totals.points;
  row.scored += totals.scored;
  row.conceded += totals.scored - totals.scoreDifference;
  row.scoreDifference += totals.scoreDifference;
  if (drawn) row.draws++;
  else if (totals.wins > 0) row.wins++;
  else row.losses++;
}

function ranked(rows: Standing[], rules: LeagueRules): Standing[] {
  const order = criteria(rules);
  const compare = (a: Standing, b: Standing): number => order.reduce((sign, total) => sign || b[total] - a[total], 0);
  rows.sort((a, b) => compare(a, b) || compareText(a.team, b.team));
  rows.forEach((row, index) => {
    row.rank = index > 0 && compare(rows[index - 1], row) === 0 ? rows[index - 1].rank : index + 1;
  });
  return rows;
}
