import { madeUpLeague } from "@sportkit/evaluate/testing";
import { expect, test } from "vitest";
import { match } from "#test/matches";
import { hervertEscobar } from "./hervert-escobar";
import { triangularResult } from "./triangular";

const scores = (matches) =>
  Object.fromEntries(
    hervertEscobar({ priorMatches: 0 })
      .fit(matches)
      .ratings()
      .map(({ team, rating }) => [team, rating]),
  );

test("a veteran's score is 20% its previous one, and a new team's is its own", () => {
  const first = match("2023-05-01 A 2-0 B", { season: "1" });
  const second = match("2023-08-01 A 1-1 C", { season: "2" });
  expect(scores([first, second])).toEqual({ A: expect.closeTo(0.2 * 5 + 0.8 * 1, 12), B: -2, C: 1 });
  expect(scores([first, { ...second, competition: "A higher division" }]).A).toBe(1);
});

test("the triangular adjustment agrees with SciPy's quadrature", () => {
  const { home, away } = triangularResult({ home: 0.8, away: 0.3 }, 0.4, 0.1);
  expect(home).toBeCloseTo(0.754893, 3);
  expect(away).toBeCloseTo(0.172578, 3);
});

test("ties come from the draw rule alone", () => {
  const draw = (gap) => triangularResult({ home: 0.5, away: 0.5 }, 0, gap).draw;
  expect(draw(0)).toBeCloseTo(0, 3);
  expect(draw(0.1)).toBeGreaterThan(0.09);
});

test("shared history favours a bogey team, on either ground", () => {
  // Each team beats one of the others and loses to the other, so the ranking is level.
  const matches = [1, 2, 3, 4, 5].flatMap((day) =>
    ["A 1-0 B", "B 1-0 C", "C 1-0 A"].map((text) => match(`2024-01-0${day} ${text}`, { neutral: true })),
  );
  const fit = hervertEscobar({ evenMeetings: 5 }).fit(matches);
  const { home, away } = fit.predict({ home: "B", away: "A", neutral: true }).probabilities;
  expect(away - home).toBeCloseTo(0.5, 12);
  expect(fit.explain({ home: "A", away: "B" })[0].parts).toContainEqual({ name: "shared history", value: 0.5 });
});

test("recovers a league's draw rate and home advantage", () => {
  // Two Poisson counts with a mean of 1 are level with a chance of I0(2) / e^2.
  const fit = hervertEscobar().fit(madeUpLeague({ teams: 30, seasons: 10, meanScore: 1, spread: 0, homeAdvantage: 0 }));
  expect(Math.abs(fit.parameters().drawRate - 0.3085)).toBeLessThan(0.015);
  expect(Math.abs(fit.homeAdvantage)).toBeLessThan(0.075);
});
