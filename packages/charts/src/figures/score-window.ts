import { type ScoreGrid, SportkitError } from "@sportkit/core";
import { checkProbability } from "../check-probability";
import { roundStep } from "../drawing/axes";

/** The square of a score grid that is worth drawing. Both sides share a range, so that draws run corner to corner. */
export interface ScoreWindow {
  /** The lowest score shown. */
  first: number;
  /** How many scores of each side one cell covers: more than one where scores run high. */
  step: number;
  /** `cells[row][column]`, with the home side in rows. */
  cells: number[][];
}

/** The chance that is cut from each end of each side's scores. */
const TAIL = 0.005;
const MOST_CELLS = 24;

/** The plausible scores of a grid, or nothing if the grid gives no score any chance. */
export function scoreWindow(grid: ScoreGrid): ScoreWindow | undefined {
  const sides = chancesBySide(grid);
  if (!sides[0].some((chance) => chance > 0)) return undefined;
  const lowest = Math.min(...sides.map((chances) => quantile(chances, TAIL)));
  const highest = Math.max(...sides.map((chances) => quantile(chances, 1 - TAIL)));
  const step = roundStep((highest - lowest + 1) / MOST_CELLS);
  const first = lowest - (lowest % step);
  const size = Math.floor((highest - first) / step) + 1;
  const cells = Array.from({ length: size }, () => new Array<number>(size).fill(0));
  for (let home = 0; home < size * step; home++) {
    for (let away = 0; away < size * step; away++) {
      cells[Math.floor(home / step)][Math.floor(away / step)] += grid[first + home]?.[first + away] ?? 0;
    }
  }
  return { first, step, cells };
}

/** The distribution of the home score and that of the away score. */
function chancesBySide(grid: ScoreGrid): [number[], number[]] {
  const homeChances = new Array<number>(grid.length).fill(0);
  const awayChances = new Array<number>(grid[0]?.length ?? 0).fill(0);
  for (const [home, row] of grid.entries()) {
    if (row.length !== awayChances.length) {
      throw new SportkitError("invalid-value", "The rows of a score grid must all have the same length.");
    }
    for (const [away, cell] of row.entries()) {
      const chance = checkProbability("Each cell of a score grid", cell);
      homeChances[home] += chance;
      awayChances[away] += chance;
    }
  }
  return [homeChances, awayChances];
}

function quantile(chances: number[], share: number): number {
  let remaining = share * chances.reduce((sum, chance) => sum + chance, 0);
  return chances.findIndex((chance) => {
    remaining -= chance;
    return remaining <= 0;
  });
}
