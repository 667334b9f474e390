import { expect, test } from "vitest";
import { Gaussian } from "./gaussian";

const near = (values) => values.map((value) => expect.closeTo(value, 12));

test("measuring a difference, worked by hand", () => {
  const belief = new Gaussian([0, 1], Float64Array.of(4, 0, 1));
  const gap = [
    [0, 1],
    [1, -1],
  ];
  belief.observe(gap, 3, belief.variance(gap) + 1);
  expect(belief.means).toEqual(near([2, 0.5]));
  expect(belief.cells).toEqual(near([4 / 3, 2 / 3, 5 / 6]));
});

test("replacing a variable by a blend carries its covariances along", () => {
  const belief = new Gaussian([2], Float64Array.of(4));
  belief.append(new Gaussian([6], Float64Array.of(8)));
  belief.assign(
    0,
    [
      [0, 0.5],
      [1, 0.5],
    ],
    1,
    0.25,
  );
  expect([belief.means, belief.cells]).toEqual([
    [5, 6],
    [3.25, 4, 8],
  ]);
  expect(belief.select([1]).cells).toEqual([8]);
});
