import * as Plot from "@observablehq/plot";
import { marginOfGrid, resultOfMargin, type ScoreGrid } from "@sportkit/core";
import { axisTitle, QUIET_AXIS, roundStep, slots } from "../drawing/axes";
import { type Drawing, drawFigure, type FigureOptions, NO_DATA } from "../drawing/figure";
import { type HeatCell, heatMarks, heatNote } from "../drawing/heat-map";
import { BOLD, fitText, textWidth } from "../drawing/text";
import { formatPercent } from "../format/number";
import { COLOURS } from "../theme";
import { type ScoreWindow, scoreWindow } from "./score-window";

export interface MatchGrid {
  home: string;
  away: string;
  /** `grid[homeScore][awayScore]` is the chance of that score. */
  grid: ScoreGrid;
}

/** Keeps the hue, and so the winner, visible in cells that have almost no chance. */
const FAINTEST = 0.07;

/** The chance of each plausible score as a heat map: blue where the home side wins, and orange where it loses. */
export function scoreGridChart(match: MatchGrid, options: FigureOptions = {}): SVGSVGElement {
  const window = scoreWindow(match.grid);
  return drawFigure(options, 480, (width) => (window ? drawScores(match, window, width) : NO_DATA));
}

function drawScores({ home, away, grid }: MatchGrid, window: ScoreWindow, width: number): Drawing {
  const { first, step } = window;
  const size = window.cells.length;
  const labelWidth = textWidth(String(first + size * step));
  const margin = { top: 42, right: 2, bottom: 6, left: Math.ceil(labelWidth) + 30 };
  const side = width - margin.left - margin.right;
  const cellWidth = side / size;
  const height = Math.min(side, Math.max(size * 56, 160));
  const every = roundStep((labelWidth + 8) / cellWidth);
  // A cell that covers several scores is labelled at its edge, like a histogram's bar, except in the corner.
  const offset = step > 1 ? 0.5 : 0;
  const ticks = [...window.cells.keys()]
    .filter((index) => index >= offset && (first / step + index) % every === 0)
    .map((index) => index - offset);
  const axis = { ...QUIET_AXIS, tickFormat: (tick: number): string => String(first + (tick + offset) * step) };
  const title = (team: string, room: number): string => `${fitText(team, room / BOLD - textWidth(" score"))} score`;
  const result = resultOfMargin(marginOfGrid(grid));
  const key = [
    { label: home, suffix: ` win ${formatPercent(result.home, 0)}`, colour: COLOURS.blue },
    { label: "Draw", suffix: ` ${formatPercent(result.draw, 0)}`, colour: COLOURS.grey },
    { label: away, suffix: ` win ${formatPercent(result.away, 0)}`, colour: COLOURS.orange },
  ];
  const grouping = step > 1 ? ` A cell covers ${step} scores a side, so grey cells hold narrow wins too.` : "";
  return {
    label: "The chance of each score",
    description: `${key.map(({ label, suffix }) => label + suffix).join(", ")}.`,
    key,
    note: heatNote("each score", cellWidth) + grouping,
    height,
    margin,
    x: slots(size),
    y: slots(size, true),
    marks: [
      heatMarks(scoreCells(window), cellWidth),
      Plot.axisX(ticks, { ...axis, anchor: "top" }),
      Plot.axisY(ticks, axis),
      axisTitle(title(away, side), "top", 32),
      axisTitle(title(home, height), "left", margin.left - 10),
    ],
  };
}

function scoreCells({ first, step, cells }: ScoreWindow): HeatCell[] {
  const likeliest = Math.max(...cells.flat());
  const scores = (index: number): string =>
    step > 1 ? `${first + index * step}–${first + (index + 1) * step - 1}` : String(first + index);
  return cells.flatMap((chances, row) =>
    chances.map((probability, column) => ({
      row,
      column,
      probability,
      colour: row > column ? COLOURS.blue : row < column ? COLOURS.orange : COLOURS.grey,
      strength: FAINTEST + (1 - FAINTEST) * (probability / likeliest),
      name: `${scores(row)} to ${scores(column)}`,
    })),
  );
}
