import { expect, test } from "vitest";
import { forecastFromGrid, meanOfPmf } from "./layers";

test("every layer of a small grid, worked by hand", () => {
  const grid = [
    [0.125, 0.0625, 0.0625],
    [0.5, 0.125, 0.125],
  ];
  const forecast = forecastFromGrid(() => grid, { unseen: [] });
  expect(forecast.probabilities).toEqual({ home: 0.5, draw: 0.25, away: 0.25 });
  expect(forecast.margin()).toEqual({ min: -2, probabilities: [0.0625, 0.1875, 0.25, 0.5] });
  expect(forecast.total()).toEqual({ min: 0, probabilities: [0.125, 0.5625, 0.1875, 0.125] });
  expect(forecast.expected).toEqual({ home: 0.75, away: 0.5625 });
  expect(forecast.expectedMargin).toBe(meanOfPmf(forecast.margin()));
});
