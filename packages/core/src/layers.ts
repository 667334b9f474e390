import type { Forecast, MarginForecast, Pmf, Probabilities, ScoreForecast, ScoreGrid } from "./forecast";
import type { Side } from "./match";

/** What a forecast says about the teams it was made for. */
export type Caveats = Omit<Forecast, "probabilities">;

/** The distribution of the home score minus the away score. */
export function marginOfGrid(grid: ScoreGrid): Pmf {
  return sumDiagonals(grid, -1);
}

/** The distribution of both scores added together. */
export function totalOfGrid(grid: ScoreGrid): Pmf {
  return sumDiagonals(grid, 1);
}

/** The chances that a margin is positive, zero and negative. */
export function resultOfMargin({ min, probabilities }: Pmf): Probabilities {
  let home = 0;
  let draw = 0;
  let away = 0;
  for (let index = 0; index < probabilities.length; index++) {
    if (min + index > 0) home += probabilities[index];
    else if (min + index < 0) away += probabilities[index];
    else draw += probabilities[index];
  }
  // Dividing keeps rounding from lifting a certainty above 1.
  const total = home + draw + away;
  return { home: home / total, draw: draw / total, away: away / total };
}

export function meanOfPmf({ min, probabilities }: Pmf): number {
  return probabilities.reduce((mean, probability, index) => mean + probability * (min + index), 0);
}

/** A forecast whose every layer is derived from the margin. `margin` is called on demand, and nothing is kept. */
export function forecastFromMargin(margin: () => Pmf, caveats: Caveats): MarginForecast {
  const pmf = margin();
  return { probabilities: resultOfMargin(pmf), ...caveats, expectedMargin: meanOfPmf(pmf), margin };
}

/** A forecast whose every layer is derived from the score grid. `grid` is called on demand, and nothing is kept. */
export function forecastFromGrid(grid: () => ScoreGrid, caveats: Caveats): ScoreForecast {
  const cells = grid();
  const expected = expectedScores(cells);
  return {
    probabilities: resultOfMargin(marginOfGrid(cells)),
    ...caveats,
    expected,
    expectedMargin: expected.home - expected.away,
    margin: (): Pmf => marginOfGrid(grid()),
    total: (): Pmf => totalOfGrid(grid()),
    grid,
  };
}

/** The distribution of the home score plus `awaySign` times the away score. */
function sumDiagonals(grid: ScoreGrid, awaySign: 1 | -1): Pmf {
  const columns = grid[0].length;
  const min = awaySign < 0 ? 1 - columns : 0;
  const probabilities: number[] = new Array(grid.length + columns - 1).fill(0);
  for (let home = 0; home < grid.length; home++) {
    const row = grid[home];
    for (let away = 0; away < columns; away++) probabilities[home + awaySign * away - min] += row[away];
  }
  return { min, probabilities };
}

function expectedScores(grid: ScoreGrid): Side<number> {
  let homeMean = 0;
  let awayMean = 0;
  for (let home = 0; home < grid.length; home++) {
    const row = grid[home];
    for (let away = 0; away < row.length; away++) {
      homeMean += home * row[away];
      awayMean += away * row[away];
    }
  }
  return { home: homeMean, away: awayMean };
}
