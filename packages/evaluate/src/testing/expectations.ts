import {
  type Fit,
  type FixtureInput,
  type Forecast,
  hasGrid,
  hasMargin,
  marginOfGrid,
  type Probabilities,
  resultOfMargin,
} from "@sportkit/core";
import { isDistribution } from "../prediction";

export function ensure(condition: boolean, complaint: string): void {
  if (!condition) throw new Error(complaint);
}

/** The largest difference between two forecasts' probabilities. */
export function distance(a: Probabilities, b: Probabilities): number {
  return Math.max(Math.abs(a.home - b.home), Math.abs(a.draw - b.draw), Math.abs(a.away - b.away));
}

/** The forecast for a fixture, once its probabilities are found valid and its layers are found to agree. */
export function validForecast(fit: Fit, fixture: FixtureInput): Forecast {
  const forecast = fit.predict(fixture);
  const { home, draw, away } = forecast.probabilities;
  const label = `${fixture.home} v ${fixture.away}`;
  ensure(isDistribution(forecast.probabilities), `${label} got ${home}, ${draw} and ${away}`);
  if (hasMargin(forecast)) {
    const margin = forecast.margin();
    ensure(isWhole(margin.probabilities), `the margin of ${label} is not a distribution`);
    ensure(
      distance(resultOfMargin(margin), forecast.probabilities) < 1e-9,
      `the margin of ${label} disagrees with its result`,
    );
  }
  if (hasGrid(forecast)) {
    const grid = forecast.grid();
    ensure(isWhole(grid.flat()), `the grid of ${label} is not a distribution`);
    const derived = resultOfMargin(marginOfGrid(grid));
    ensure(distance(derived, forecast.probabilities) < 1e-9, `the grid of ${label} disagrees with its result`);
  }
  return forecast;
}

function isWhole(probabilities: number[]): boolean {
  return probabilities.every((p) => p >= 0) && Math.abs(probabilities.reduce((sum, p) => sum + p, 0) - 1) < 1e-6;
}

export function ensureSameForecasts(a: Fit, b: Fit, fixtures: readonly FixtureInput[], complaint: string): void {
  for (const fixture of fixtures) {
    const gap = distance(a.predict(fixture).probabilities, b.predict(fixture).probabilities);
    ensure(gap <= 1e-12, `${complaint}: ${fixture.home} v ${fixture.away} moved by ${gap}`);
  }
}
