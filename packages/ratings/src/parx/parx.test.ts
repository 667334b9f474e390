import { dayToDate } from "@sportkit/core";
import { checkModel, madeUpLeague } from "@sportkit/evaluate/testing";
import { poissonProbabilities, sampleIndex, seededRandom } from "@sportkit/math";
import { expect, test } from "vitest";
import { parx } from "./parx";
import { runSeries } from "./recursion";

const fixture = { home: "Team 02", away: "Team 05" };
const workspace = () => ({ gradient: new Float64Array(4), information: new Float64Array(16) });

test("recovers known coefficients from made-up series", () => {
  const random = seededRandom(1);
  const truth = { previousRate: 0.3, previousScore: 0.2, opponentConceded: 0.3 };
  const stationaryMean = 0.6 / (1 - 0.3 - 0.2 - 0.3);
  const start = () => ({ rate: stationaryMean, score: stationaryMean });
  const teams = Array.from({ length: 6 }, (_, id) => ({
    name: `T${id}`,
    home: start(),
    away: start(),
    conceded: 0,
    played: 0,
  }));
  function score(series, opponent) {
    const conceded = (opponent.conceded + 8 * stationaryMean) / (opponent.played + 8);
    series.rate = 0.6 + 0.3 * series.rate + 0.2 * series.score + 0.3 * conceded;
    series.score = sampleIndex(poissonProbabilities(series.rate), random);
    opponent.conceded = (opponent.conceded + series.score) * 0.5 ** (1 / 5);
    opponent.played = (opponent.played + 1) * 0.5 ** (1 / 5);
    return series.score;
  }
  const matches = Array.from({ length: 15_000 }, (_, day) => {
    const order = teams.map((team) => [random.uniform(), team]).sort(([a], [b]) => a - b);
    return [0, 2, 4].map((at) => {
      const [home, away] = [order[at][1], order[at + 1][1]];
      return {
        date: dayToDate(day),
        home: home.name,
        away: away.name,
        homeScore: score(home.home, away),
        awayScore: score(away.away, home),
      };
    });
  }).flat();
  const fit = parx({ shrinkage: 0, halfLifeDays: Infinity, concededHalfLifeDays: 5 }).fit(matches);
  expect(fit.convergence.converged).toBe(true);
  for (const [name, value] of Object.entries(truth)) expect(fit.coefficients[name]).toBeCloseTo(value, 1);
});

test("a series follows the recursion, and its derivatives are its likelihood's", () => {
  const series = { scores: [2, 0, 3], conceded: [1, 2, 1], weights: [1, 0.5, 1] };
  const at = [Math.log(0.5), 0.5, 0.25, 0.25];
  const out = workspace();
  // The rates are 1.5, then 0.5 + 0.75 + 0.5 + 0.5, then 0.5 + 1.125 + 0 + 0.25.
  const { state, logLikelihood } = runSeries(series, 1, at, out);
  expect(state.rate).toBeCloseTo(1.875, 12);
  expect(logLikelihood).toBeCloseTo(Math.log(1.5 ** 2 / 2) - 1.5 - 1.125 + Math.log(1.875 ** 3 / 6) - 1.875, 12);
  for (let row = 0; row < 4; row++) {
    const moved = workspace();
    const gain = runSeries(series, 1, at.with(row, at[row] + 1e-7), moved).logLikelihood - logLikelihood;
    expect(out.gradient[row]).toBeCloseTo(gain / 1e-7, 4);
    for (let column = 0; column < 4; column++) {
      expect(out.information[4 * row + column]).toBeCloseTo((out.gradient[column] - moved.gradient[column]) / 1e-7, 4);
    }
  }
});

test("explanations add up to the expected scores, and ratings differ by the margin on neutral ground", () => {
  const fit = parx().fit(madeUpLeague({ seasons: 6 }));
  const { home, away } = fit.predict(fixture).expected;
  expect(fit.explain(fixture).map(({ total }) => total)).toEqual([expect.closeTo(home, 9), expect.closeTo(away, 9)]);
  const rating = (name) => fit.ratings().find(({ team }) => team === name).rating;
  expect(rating(fixture.home) - rating(fixture.away)).toBeCloseTo(
    fit.predict({ ...fixture, neutral: true }).expectedMargin,
    9,
  );
  expect(fit.ratings().reduce((sum, each) => sum + each.rating, 0)).toBeCloseTo(0, 9);
  expect(rating("Team 01")).toBeGreaterThan(rating("Team 08") + 0.5);
});

test("keeps the model contract", async () => {
  expect(await checkModel(parx())).toContain("no leak");
});
