import { readMatches } from "@sportkit/data/node";
import { expect, test } from "vitest";
import { describeRealData, seasonFiles } from "#test/real-data";
import { cases } from "../fixtures/maximum-likelihood.json";
import { dixonColes, poisson } from "../index";

describeRealData("maximum likelihood on the Premier League", () => {
  test.each(cases)("$model, $seasons, decay $decayPerDay", async (reference) => {
    const { matches } = await readMatches(seasonFiles(...reference.seasons));
    const fit = { dixonColes, poisson }
      [reference.model]({ shrinkage: 0, halfLifeDays: Math.LN2 / reference.decayPerDay })
      .fit(matches);
    expect(fit.logLikelihood).toBeCloseTo(reference.logLikelihood, 6);
    expect(fit.homeAdvantage).toBeCloseTo(reference.homeAdvantage, 6);
    reference.fixtures.forEach((fixture, index) => {
      const expected = reference.probabilities[index].map((p) => expect.closeTo(p, 7));
      expect(Object.values(fit.predict(fixture).probabilities)).toEqual(expected);
    });
    if (reference.homeAdvantageError)
      expect(fit.standardErrors().homeAdvantage).toBeCloseTo(reference.homeAdvantageError, 6);
  });
});
