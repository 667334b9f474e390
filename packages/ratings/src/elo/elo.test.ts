import { madeUpLeague } from "@sportkit/evaluate/testing";
import { expect, test } from "vitest";
import { match } from "#test/matches";
import { elo } from "./elo";
import { eloExpected, eloUpdate } from "./formulae";

const PLAIN = { k: 20, marginOfVictory: false, homeAdvantage: 0, seasonRegression: 0 };
const ratingOfA = (settings, matches) =>
  elo({ ...PLAIN, ...settings })
    .fit(matches)
    .ratings()
    .find(({ team }) => team === "A").rating;

test("the textbook values", () => {
  expect(eloExpected(400)).toBeCloseTo(10 / 11, 14);
  expect(eloUpdate({ home: 1900, away: 1500 }, { home: 1, away: 1 }, { k: 22 })).toEqual({ home: 1891, away: 1509 });
});

test("FiveThirtyEight's multiplier, worked by hand for a win by 14 with 65 points of home advantage", () => {
  const gain = 20 * (1 - 1 / (1 + 10 ** (-65 / 400))) * ((Math.log(15) * 2.2) / 2.265);
  const settings = { homeAdvantage: 65, marginOfVictory: true };
  expect(eloUpdate({ home: 1500, away: 1500 }, { home: 21, away: 7 }, settings).home).toBeCloseTo(1500 + gain, 10);
  expect(ratingOfA(settings, [match("2024-09-01 A 21-7 B")])).toBeCloseTo(1500 + gain, 10);
});

test("weights, stated outcomes and neutral ground change the update", () => {
  expect(ratingOfA({}, [match("2024-09-01 A 1-0 B", { weight: 3 })])).toBe(1530);
  expect(ratingOfA({}, [match("2024-09-01 A 1-0 B", { outcome: "away" })])).toBe(1490);
  expect(ratingOfA({ homeAdvantage: 100 }, [match("2024-09-01 A 1-0 B", { neutral: true })])).toBe(1510);
});

test("ratings regress when the season's label changes, and by elapsed time where there is no label", () => {
  const regressed = (season, fixture) =>
    elo({ ...PLAIN, seasonRegression: 0.5 })
      .fit([match("2020-01-01 A 1-0 B", { season })])
      .explain({ home: "A", away: "B", ...fixture })[0].parts[0].value;
  expect(regressed("one", { season: "one", date: "2020-10-01" })).toBe(1510);
  expect(regressed("one", { season: "two", date: "2020-01-20" })).toBeCloseTo(1505, 10);
  expect(regressed(undefined, { date: "2024-01-01" })).toBeCloseTo(1500 + 10 / 16, 10);
});

test("it learns how common draws are, and its forecast keeps the expected result", () => {
  expect(elo().fit(madeUpLeague({ teams: 20, meanScore: 100, spread: 0.03 })).drawRate).toBeLessThan(0.06);
  const fit = elo().fit(madeUpLeague({ teams: 20 }));
  const fixture = { home: "Team 02", away: "Team 15" };
  const { home, draw } = fit.predict(fixture).probabilities;
  expect(fit.drawRate).toBeCloseTo(0.28, 1);
  expect(home + draw / 2).toBeCloseTo(eloExpected(fit.explain(fixture)[0].total), 12);
});
