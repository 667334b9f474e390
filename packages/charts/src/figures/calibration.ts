import * as Plot from "@observablehq/plot";
import { checkNumber, quote } from "@sportkit/core";
import { checkProbability } from "../check-probability";
import { axisTitle, GRID, QUIET_AXIS } from "../drawing/axes";
import { type Drawing, drawFigure, type FigureOptions, NO_DATA } from "../drawing/figure";
import type { KeyItem } from "../drawing/key";
import { formatPercent } from "../format/number";
import { printable } from "../format/printable";
import { COLOURS, SERIES_COLOURS } from "../theme";

/** One group of similar forecasts by one model. */
export interface CalibrationRow {
  model: string;
  /** The mean probability that the forecasts gave. */
  predicted: number;
  /** The share of them that came true. */
  observed: number;
  count: number;
  /** The ends of an interval around `observed`. */
  low: number;
  high: number;
}

const SYMBOLS: readonly Plot.SymbolName[] = ["circle", "square", "triangle", "diamond", "cross", "star", "wye"];
const TICKS: readonly number[] = [0, 0.2, 0.4, 0.6, 0.8, 1];

/** A reliability plot: how often things happened, against how likely each model said that they were. */
export function calibrationChart(rows: readonly CalibrationRow[], options: FigureOptions = {}): SVGSVGElement {
  const byModel = new Map<string, CalibrationRow[]>();
  for (const row of rows) {
    const whose = `in the calibration of ${quote(row.model)}`;
    if (checkNumber(`count ${whose}`, row.count, { min: 0 }) === 0) continue;
    for (const field of ["predicted", "observed", "low", "high"] as const) {
      checkProbability(`${field} ${whose}`, row[field]);
    }
    if (!byModel.has(row.model)) byModel.set(row.model, []);
    byModel.get(row.model)?.push(row);
  }
  const models = [...byModel.values()].map((groups) => groups.sort((a, b) => a.predicted - b.predicted));
  return drawFigure(options, 480, (width) => (models.length > 0 ? drawCalibration(models, width) : NO_DATA));
}

function drawCalibration(models: CalibrationRow[][], width: number): Drawing {
  const margin = { top: 8, right: 20, bottom: 46, left: 58 };
  const key = models.map(([{ model }], index) => ({
    label: model,
    colour: SERIES_COLOURS[index % SERIES_COLOURS.length],
    symbol: SYMBOLS[index % SYMBOLS.length],
  }));
  const axis = { ...QUIET_AXIS, tickFormat: (tick: number): string => formatPercent(tick, 0) };
  return {
    label: "Calibration: observed frequency against forecast probability",
    description: `${models.flat().map(describe).join(". ")}.`,
    key,
    note: "Perfect forecasts lie on the dashed line. Bars show the uncertainty in what happened.",
    height: width - margin.left - margin.right,
    margin,
    x: { type: "linear", domain: [0, 1] },
    y: { type: "linear", domain: [0, 1] },
    marks: [
      Plot.gridX(TICKS, GRID),
      Plot.gridY(TICKS, GRID),
      Plot.axisX(TICKS, axis),
      Plot.axisY(TICKS.slice(1), axis),
      axisTitle("Forecast chance", "bottom", 32),
      axisTitle("How often it happened", "left", 48),
      Plot.line([0, 1], { x: Plot.identity, y: Plot.identity, stroke: COLOURS.muted, strokeDasharray: "4 5" }),
      models.map((groups, index) => modelMarks(groups, key[index])),
    ],
  };
}

function modelMarks(groups: CalibrationRow[], { colour, symbol }: KeyItem): Plot.Markish[] {
  const point = { x: "predicted", y: "observed" };
  return [
    Plot.ruleX(groups, { x: "predicted", y1: "low", y2: "high", stroke: colour, strokeOpacity: 0.45, strokeWidth: 2 }),
    Plot.line(groups, { ...point, stroke: colour, strokeWidth: 1.25 }),
    Plot.dot(groups, { ...point, fill: colour, stroke: "#fff", strokeWidth: 1, r: 4.5, symbol, title: describe }),
  ];
}

function describe({ model, predicted, observed, count }: CalibrationRow): string {
  return `${printable(model)} said ${formatPercent(predicted)}, and ${formatPercent(observed)} of ${count} happened`;
}
