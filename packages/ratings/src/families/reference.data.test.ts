import { readMatches } from "@sportkit/data/node";
import { expect, test } from "vitest";
import { describeRealData, seasonFiles } from "#test/real-data";
import { cases } from "../fixtures/maximum-likelihood.json";
import { cases as shapeCases } from "../fixtures/maximum-likelihood-shapes.json";
import { bivariatePoisson } from "./bivariate-poisson";
import { dixonColes } from "./dixon-coles";
import { negativeBinomial } from "./negative-binomial";
import { poisson } from "./poisson";
import { weibullCopula } from "./weibull-copula";
import { zeroInflatedPoisson } from "./zero-inflated-poisson";

const MODELS = { bivariatePoisson, dixonColes, negativeBinomial, poisson, weibullCopula, zeroInflatedPoisson };

describeRealData("maximum likelihood on the Premier League", () => {
  test.each([...cases, ...shapeCases])("$model, $seasons, decay $decayPerDay", async (reference) => {
    const { matches } = await readMatches(seasonFiles(...reference.seasons));
    const fit = MODELS[reference.model]({ shrinkage: 0, halfLifeDays: Math.LN2 / reference.decayPerDay }).fit(matches);
    // Five digits is within 5e-6.
    const digits = reference.shape ? 5 : 6;
    expect(fit.convergence.converged).toBe(true);
    for (const [name, value] of Object.entries(reference.shape ?? {})) {
      expect(fit.shape[name]).toEqual(value === 0 ? 0 : expect.closeTo(value, digits));
    }
    expect(fit.logLikelihood).toBeCloseTo(reference.logLikelihood, digits);
    expect(fit.homeAdvantage).toBeCloseTo(reference.homeAdvantage, digits);
    reference.fixtures.forEach((fixture, index) => {
      const expected = reference.probabilities[index].map((p) => expect.closeTo(p, digits + 1));
      expect(Object.values(fit.predict(fixture).probabilities)).toEqual(expected);
    });
    if (reference.homeAdvantageError)
      expect(fit.standardErrors().homeAdvantage).toBeCloseTo(reference.homeAdvantageError, 6);
  });
});
