import { readFileSync } from "node:fs";
import { dayToDate } from "@sportkit/core";
import { baseRates } from "@sportkit/evaluate";
import { checkModel, madeUpLeague } from "@sportkit/evaluate/testing";
import { seededRandom } from "@sportkit/math";
import { describe, expect, test } from "vitest";
import { sportkitError } from "#test/errors";
import { massey } from "../least-squares";
import { fitOrderedProbit } from "./fit-ordered-probit";
import { orderedProbit } from "./ordered-probit";

describe("the bare fit", () => {
  const observations = [
    [-200, 2, 3, 7],
    [-50, 4, 4, 5],
    [0, 6, 3, 3],
    [120, 8, 3, 2],
    [300, 9, 1, 1],
  ].flatMap(([difference, ...counts]) =>
    ["home", "draw", "away"].map((result, at) => ({ difference, result, weight: counts[at] })),
  );

  test("finds the peak that SciPy's Nelder-Mead finds on made-up counts, in any order", () => {
    const fit = fitOrderedProbit(observations, { shrinkage: 1e-6 });
    expect(fit.slope).toBeCloseTo(0.0036593484, 8);
    expect(fit.homeAdvantage).toBeCloseTo(0.18155655, 6);
    expect(fit.drawMargin).toBeCloseTo(0.35006094, 6);
    expect(fitOrderedProbit(observations.toReversed(), { shrinkage: 1e-6 }).slope).toBe(fit.slope);
  });

  test("keeps a chance for every result far into the tails", () => {
    const fit = fitOrderedProbit(observations);
    const { draw, away } = fit.probabilities(5000, { neutral: true });
    expect(draw).toBeGreaterThan(away);
    expect(away).toBeGreaterThan(0);
    expect(fit.probabilities(-5000, { neutral: true })).toEqual({ home: away, draw, away: 1 });
  });

  test("refuses bad observations", () => {
    expect(() => fitOrderedProbit([])).toThrow(sportkitError("not-enough-data"));
    expect(() => fitOrderedProbit([{ difference: NaN, result: "home" }])).toThrow(
      sportkitError("invalid-value", "row 1"),
    );
    expect(() => fitOrderedProbit([{ difference: 1, result: "H" }])).toThrow(sportkitError("invalid-value", "result"));
  });
});

describe("over a model", () => {
  test("learns that ratings fitted to noise say nothing", () => {
    const noise = madeUpLeague({ teams: 30, seasons: 1, spread: 0 });
    const fit = orderedProbit(massey({ priorMatches: 0.1 })).fit(noise);
    const ratings = new Map(fit.ratings().map(({ team, rating }) => [team, rating]));
    const inSample = fitOrderedProbit(
      noise.map(({ home, away, homeScore, awayScore }) => ({
        difference: ratings.get(home) - ratings.get(away),
        result: ["away", "draw", "home"][Math.sign(homeScore - awayScore) + 1],
      })),
    );
    expect(inSample.slope).toBeGreaterThan(0.4);
    expect(Math.abs(fit.parameters().slope)).toBeLessThan(0.15);
  });

  test("refuses what has no ratings", () => {
    expect(() => orderedProbit(baseRates()).fit(madeUpLeague())).toThrow(sportkitError("invalid-model", "base-rates"));
    expect(() => orderedProbit(undefined)).toThrow(sportkitError("invalid-option"));
  });
});

describe("over dated ratings", () => {
  const league = madeUpLeague();
  const rows = Array.from({ length: 8 }, (_, at) => ({
    date: "2001-01-01",
    team: `Team 0${at + 1}`,
    rating: 800 - 100 * at,
  }));

  test("keeps the model contract", async () => {
    expect(await checkModel(orderedProbit(rows))).toHaveLength(8);
  });

  test("recovers the slope, home advantage and draw margin", () => {
    const random = seededRandom(1);
    const matches = Array.from({ length: 12_000 }, (_, index) => {
      const first = random.below(8);
      const [home, away] = [rows[first], rows[(first + 1 + random.below(7)) % 8]];
      const noise = Math.sqrt(-2 * Math.log(1 - random.uniform())) * Math.cos(2 * Math.PI * random.uniform());
      const neutral = index % 3 === 0;
      const performance = 0.002 * (home.rating - away.rating) + (neutral ? 0 : 0.4) + noise;
      const scores = { homeScore: Number(performance > 0.25), awayScore: Number(performance < -0.25) };
      return { date: dayToDate(12_000 + (index >> 4)), home: home.team, away: away.team, neutral, ...scores };
    });
    const { slope, homeAdvantage, drawMargin } = orderedProbit(rows).fit(matches).parameters();
    expect(slope).toBeCloseTo(0.002, 4);
    expect(homeAdvantage).toBeCloseTo(0.4, 1);
    expect(drawMargin).toBeCloseTo(0.25, 1);
  });

  test("uses a rating only after its day", () => {
    const later = [
      { date: "2003-05-01", team: "Team 08", rating: 2000 },
      { date: "2003-05-01", team: "New", rating: 1 },
    ];
    const [plain, informed] = [rows, [...later, ...rows]].map((each) => orderedProbit(each).fit(league));
    const on = (fit, date) => fit.predict({ home: "Team 08", away: "New", date });
    for (const date of [undefined, "2003-05-01"]) expect(on(informed, date)).toEqual(on(plain, date));
    expect(informed.ratings()).toEqual(plain.ratings());
    expect(on(informed, "2003-05-02").probabilities.home).toBeGreaterThan(0.9);
    expect([on(plain, "2003-05-02").unseen, on(informed, "2003-05-02").unseen]).toEqual([["New"], []]);
  });

  test("refuses bad rows, and names that match nothing", () => {
    expect(() => orderedProbit([{ ...rows[0], rating: NaN }])).toThrow(sportkitError("invalid-value", "row 1"));
    expect(() => orderedProbit([rows[0], { ...rows[0], rating: 1 }])).toThrow(sportkitError("conflicting-input"));
    expect(() => orderedProbit([{ ...rows[0], team: "Other" }]).fit(league)).toThrow(sportkitError("unknown-team"));
  });

  test("opens its version 1 file", () => {
    const { saved, forecasts } = JSON.parse(
      readFileSync(new URL("../../fixtures/saved-ordered-probit-dated-v1.json", import.meta.url)),
    );
    const fit = orderedProbit(rows).load(saved);
    for (const { fixture, probabilities } of forecasts)
      expect(fit.predict(fixture).probabilities.home).toBeCloseTo(probabilities.home, 12);
    expect(fit.toJSON()).toEqual(saved);
  });
});
