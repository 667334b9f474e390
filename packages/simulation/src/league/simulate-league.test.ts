import { forecastFromGrid } from "@sportkit/core";
import { madeUpLeague } from "@sportkit/evaluate/testing";
import { dixonColes, dynamic, dynamicMargin, elo, skellam } from "@sportkit/ratings";
import { premierLeague } from "@sportkit/sports/football";
import { expect, test } from "vitest";
import { sportkitError } from "#test/errors";
import { match } from "#test/matches";
import { pairingsLeft, planLeague, selectSeason, standings } from "../index";
import { simulateLeague } from "./simulate-league";

const rules = { ...premierLeague.rules, topPlaces: 2, relegationPlaces: 1 };
const GRID = [
  [0.1, 0.15, 0.05],
  [0.2, 0.1, 0.05],
  [0.2, 0.1, 0.05],
];
const sameForAll = { predict: () => forecastFromGrid(() => GRID, { unseen: [] }) };
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Each team's chance of each place, by trying every score of every match. Level teams share their places. */
function enumerate(played, [next, ...rest], options, weight = 1, places = {}) {
  if (next) {
    GRID.forEach((row, homeScore) => {
      row.forEach((p, awayScore) => {
        enumerate(
          [...played, { ...next, date: "2024-06-01", homeScore, awayScore }],
          rest,
          options,
          weight * p,
          places,
        );
      });
    });
    return places;
  }
  const table = standings(played, options.rules, options);
  for (const { team, rank } of table) {
    const level = table.filter((row) => row.rank === rank).length;
    places[team] ??= table.map(() => 0);
    for (let place = rank - 1; place < rank - 1 + level; place++) places[team][place] += weight / level;
  }
  return places;
}

test.each([
  { rules },
  { rules, deductions: { A: 7 } },
  { rules: { ...rules, points: { win: 2, draw: 1, loss: -1 }, tiebreakers: ["wins", "scored"] } },
  { rules: { ...rules, tiebreakers: [] } },
])("a small league agrees with exact enumeration (%#)", async (options) => {
  const teams = ["A", "B", "C", "D"];
  const played = [match("2024-01-01 A 1-0 B"), match("2024-01-01 C 1-1 D")];
  const remaining = pairingsLeft(teams, played, 1);
  const exact = enumerate(played, remaining, options);
  const runs = 1_000_001;
  for (const { team, places } of (await simulateLeague(sameForAll, { teams, played, remaining }, { ...options, runs }))
    .teams) {
    places.forEach((p, place) => {
      expect(Math.abs(p - exact[team][place])).toBeLessThanOrEqual(4 * Math.sqrt(exact[team][place] / runs));
    });
  }
});

test("with uncertain strengths it agrees with drawing a world, and then a season in it", async () => {
  const matches = madeUpLeague({ seasons: 1 });
  const fit = dynamic({ changeRate: 0, national: false }).fit(matches.slice(0, 16));
  const league = planLeague(selectSeason({ matches: matches.slice(0, 16) }));
  const titles = async (source, options) =>
    Object.fromEntries(
      (await simulateLeague(source, league, { rules, ...options })).teams.map(({ team, title }) => [team, title]),
    );
  const worlds = await Promise.all(
    fit.sample(league.teams, { count: 1200 }).map((world, seed) => titles(world, { runs: 50, seed })),
  );
  const [drawn, fixed] = [await titles(fit, {}), await titles(fit, { fixedStrengths: true })];
  const errors = (chances) =>
    league.teams.map((team) => Math.abs(chances[team] - sum(worlds.map((world) => world[team])) / worlds.length));
  expect(Math.max(...errors(drawn))).toBeLessThan(0.03);
  expect(Math.max(...errors(fixed))).toBeGreaterThan(0.06);
});

test("expected points are exact", async () => {
  const league = { teams: ["A", "B"], played: [match("2024-01-01 A 1-1 B")], remaining: [{ home: "A", away: "B" }] };
  const { teams } = await simulateLeague(sameForAll, league, { rules, runs: 1000 });
  expect(teams.map(({ expectedPoints }) => expectedPoints)).toEqual(
    [2.75, 2].map((points) => expect.closeTo(points, 12)),
  );
});

test.each([
  [dixonColes(), 1.35, /strengths stay/],
  [dixonColes(), 100, /Only margins/],
  [dynamic(), 1.35, /draws the teams' strengths/],
  [dynamicMargin(), 25, /Only margins/],
  [skellam(), 1.35, /Only margins/],
  [elo(), 1.35, /Only results/],
])("each team has one place and each place one team (%#)", async (model, meanScore, assumption) => {
  const matches = madeUpLeague({ meanScore });
  const asOf = "2002-05-01";
  const fit = model.fit(matches.filter(({ date }) => date < asOf));
  const simulate = (seed) =>
    simulateLeague(fit, planLeague(selectSeason({ matches }, { asOf })), { rules, runs: 5000, seed });
  const outlook = await simulate(1);
  const { teams, assumptions } = outlook;
  teams.forEach(({ places }, place) => {
    expect([sum(places), sum(teams.map((team) => team.places[place]))]).toEqual([
      expect.closeTo(1, 9),
      expect.closeTo(1, 9),
    ]);
  });
  expect(sum(teams.map(({ top, relegation }) => top + relegation))).toBeCloseTo(3, 9);
  expect(assumptions.join(" ")).toMatch(assumption);
  expect(await simulate(1)).toEqual(outlook);
  if (meanScore < 10) expect(await simulate(2)).not.toEqual(outlook);
});

test("too many runs, a stranger's fixture and a cancelled signal each stop it", async () => {
  const league = { teams: ["A", "B"], played: [], remaining: [] };
  const attempt = (changes, options) =>
    expect(simulateLeague(sameForAll, { ...league, ...changes }, { rules, ...options })).rejects;
  await attempt({}, { runs: 1e9 }).toThrow(sportkitError("limit-exceeded"));
  await attempt({ remaining: [{ home: "A", away: "Z" }] }).toThrow(sportkitError("unknown-team", "Z"));
  await attempt({}, { signal: AbortSignal.abort() }).toThrow(/abort/);
});
