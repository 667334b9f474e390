import { type Fit, type Forecast, type LeagueRules, quote, SportkitError } from "@sportkit/core";
import { aliasTable } from "@sportkit/math";
import { earned, type Totals } from "../rules";
import type { League } from "../season/plan-league";
import type { Standing } from "../standings";
import { type Detail, outcomesOf } from "./outcomes";
import { type Shocks, tiltedChances } from "./shocks";
import { sortKey } from "./sort-key";

/** A fixture ready to be played many times: an alias table whose slots hold what each side adds to its sort key. */
export interface CompiledFixture {
  home: number;
  away: number;
  thresholds: Int32Array;
  homeKeys: Float64Array;
  awayKeys: Float64Array;
  /** Of one table. With shocks, the arrays hold a table for each level, end to end. */
  columns: number;
}

/** Teams are numbered as they stand in the table. */
export interface CompiledLeague {
  startKeys: number[];
  fixtures: CompiledFixture[];
  /** Exact, as it needs no simulation. */
  expectedPoints: number[];
  details: Set<Detail>;
  unseen: string[];
  shocks: Shocks | undefined;
}

export function compileLeague(
  fit: Pick<Fit, "predict">,
  { remaining }: League,
  table: Standing[],
  rules: LeagueRules,
  shocks: Shocks | undefined,
): CompiledLeague {
  const ids = new Map(table.map(({ team }, id) => [team, id]));
  const matches = remaining.map((fixture) => ({
    home: idOf(ids, fixture.home),
    away: idOf(ids, fixture.away),
    forecast: fit.predict(fixture),
  }));

  const expectedPoints = table.map(({ points }) => points);
  const { win, draw, loss } = rules.points;
  for (const {
    home,
    away,
    forecast: { probabilities: chance },
  } of matches) {
    expectedPoints[home] += chance.home * win + chance.draw * draw + chance.away * loss;
    expectedPoints[away] += chance.away * win + chance.draw * draw + chance.home * loss;
  }

  const key = sortKey(rules, reachOf(table, matches, rules));
  const details = new Set<Detail>();
  const fixtures = matches.map(({ home, away, forecast }) => {
    const { detail, outcomes } = outcomesOf(forecast);
    details.add(detail);
    const chances = shocks ? tiltedChances(outcomes, shocks.tilt) : [outcomes.map(({ probability }) => probability)];
    const tables = chances.map(aliasTable);
    const columns = tables[0].thresholds.length;
    const [thresholds, slots] = [
      new Int32Array(tables.length * columns),
      new Float64Array(2 * tables.length * columns),
    ];
    tables.forEach((each, level) => {
      thresholds.set(each.thresholds, level * columns);
      slots.set(each.outcomes, 2 * level * columns);
    });
    const keys = (side: "home" | "away"): Float64Array => {
      const byOutcome = outcomes.map(({ result, score }) => key(earned(side, result, score, rules)));
      return slots.map((outcome) => byOutcome[outcome]);
    };
    return { home, away, columns, thresholds, homeKeys: keys("home"), awayKeys: keys("away") };
  });
  const unseen = [...new Set(matches.flatMap(({ forecast }) => forecast.unseen))].sort();
  return { startKeys: table.map(key), fixtures, expectedPoints, details, unseen, shocks };
}

function idOf(ids: Map<string, number>, team: string): number {
  const id = ids.get(team);
  if (id !== undefined) return id;
  throw new SportkitError("unknown-team", `${quote(team)} has a fixture but is not in this league.`, { value: team });
}

/** The largest size that each total could reach for any team. */
function reachOf(
  table: Standing[],
  matches: { home: number; away: number; forecast: Forecast }[],
  rules: LeagueRules,
): Totals {
  const goals = table.map(({ scored, conceded }) => Math.max(scored, conceded));
  const games = table.map(({ played }) => played);
  for (const { home, away, forecast } of matches) {
    const highest = outcomesOf(forecast).outcomes.reduce(
      (most, { score }) => Math.max(most, score.home, score.away),
      0,
    );
    for (const team of [home, away]) {
      goals[team] += highest;
      games[team]++;
    }
  }
  const mostPoints = Math.max(...Object.values(rules.points).map(Math.abs));
  return {
    points: Math.max(...table.map(({ deducted }, team) => Math.abs(deducted) + games[team] * mostPoints)),
    scoreDifference: Math.max(...goals),
    scored: Math.max(...goals),
    wins: Math.max(...games),
  };
}
