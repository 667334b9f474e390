import { expect, test } from "vitest";
import { Design } from "./design";
import { maximizeLikelihood } from "./maximize";
import { normalPrior } from "./term";

function designOf(rows) {
  const design = new Design(rows.length, rows.flat().length);
  for (const row of rows) {
    for (const [parameter, weight] of row) design.add(parameter, weight);
    design.endRow();
  }
  return design;
}

/** Poisson counts, each with the log of its mean given by its row. */
const counts = (rows, observed) => ({
  design: designOf(rows),
  width: 1,
  evaluate: (logMeans, { gradient, information }) =>
    logMeans.reduce((sum, logMean, row) => {
      information[row] = Math.exp(logMean);
      gradient[row] = observed[row] - information[row];
      return sum + observed[row] * logMean - information[row];
    }, 0),
});

test("a log rate ratio and its standard error agree with the closed form, although the parameters are redundant", () => {
  const rows = [1, 2].map((group) => [
    [0, 1],
    [group, 1],
  ]);
  const { parameters, converged, standardErrors } = maximizeLikelihood([counts(rows, [40, 10])], [0, 0, 0]);
  expect(converged).toBe(true);
  expect(parameters[1] - parameters[2]).toBeCloseTo(Math.log(4), 7);
  expect(
    standardErrors(
      designOf([
        [
          [1, 1],
          [2, -1],
        ],
      ]),
    ),
  ).toEqual([expect.closeTo(Math.sqrt(1 / 40 + 1 / 10), 7)]);
});

test("a long chain, too sparse to be worth a matrix, is solved", () => {
  const rows = Array.from({ length: 200 }, (_, at) =>
    at === 0
      ? [[0, 1]]
      : [
          [at, 1],
          [at - 1, -1],
        ],
  );
  const steps = rows.map(() => 0.01);
  const { parameters, converged } = maximizeLikelihood([normalPrior(designOf(rows), steps, steps)], steps);
  expect(converged).toBe(true);
  expect(parameters[199]).toBeCloseTo(2, 4);
});

test("a likelihood with no finite peak is reported, and a prior cures it", () => {
  const nothing = counts([[[0, 1]]], [0]);
  expect(maximizeLikelihood([nothing], [0]).converged).toBe(false);
  const cured = maximizeLikelihood([nothing, normalPrior(designOf([[[0, 1]]]), [0], [1])], [0]);
  // The peak solves exp(x) = -x, at minus the omega constant.
  expect([cured.converged, cured.parameters[0]]).toEqual([true, expect.closeTo(-0.56714329, 7)]);
});

test("it climbs out of a region that is not concave", () => {
  const cauchy = {
    design: designOf([[[0, 1]]]),
    width: 1,
    evaluate([x], { gradient, information }) {
      gradient[0] = (-2 * x) / (1 + x * x);
      information[0] = (2 - 2 * x * x) / (1 + x * x) ** 2;
      return -Math.log1p(x * x);
    },
  };
  expect(maximizeLikelihood([cauchy], [9]).parameters[0]).toBeCloseTo(0, 6);
});
