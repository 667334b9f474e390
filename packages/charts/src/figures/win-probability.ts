import * as Plot from "@observablehq/plot";
import { checkNumber, type Goal, type Probabilities, quote, SportkitError } from "@sportkit/core";
import { checkProbability } from "../check-probability";
import { axisTitle, QUIET_AXIS } from "../drawing/axes";
import { type Drawing, drawFigure, type FigureOptions, NO_DATA } from "../drawing/figure";
import { BOLD, textWidth } from "../drawing/text";
import { formatPercent } from "../format/number";
import { printable } from "../format/printable";
import { COLOURS, shade } from "../theme";

/** The chances of each result after `minute` minutes. */
export interface WinProbabilityRow extends Probabilities {
  minute: number;
}

export interface MatchCourse {
  home: string;
  away: string;
  rows: readonly WinProbabilityRow[];
  goals?: readonly Goal[];
}

const RESULTS = ["home", "draw", "away"] as const;
const FILLS = { home: shade(COLOURS.blue, 0.85).fill, draw: COLOURS.rule, away: shade(COLOURS.orange, 0.8).fill };
const MINUTE_RULE = { min: 0, max: 1000 };
const QUARTERS: readonly number[] = [0, 0.25, 0.5, 0.75, 1];
const LABEL_HEIGHT = 15;

/** How the chances of a home win, a draw and an away win moved through a match, with the score after each goal. */
export function winProbabilityChart(match: MatchCourse, options: FigureOptions = {}): SVGSVGElement {
  for (const row of match.rows) {
    checkNumber("minute", row.minute, MINUTE_RULE);
    for (const result of RESULTS) checkProbability(`${result} in minute ${row.minute}`, row[result]);
    checkNumber(`The sum of the chances in minute ${row.minute}`, row.home + row.draw + row.away, {
      min: 0.98,
      max: 1.02,
    });
  }
  for (const { side, minute } of match.goals ?? []) {
    checkNumber("A goal's minute", minute, MINUTE_RULE);
    if (side === "home" || side === "away") continue;
    throw new SportkitError("invalid-value", `A goal's side must be home or away, not ${quote(side)}.`, {
      value: side,
    });
  }
  const [rows, goals] = [byMinute(match.rows), byMinute(match.goals ?? [])];
  return drawFigure(options, 920, (width) =>
    rows.length > 0 ? drawCourse({ ...match, rows, goals }, width) : NO_DATA,
  );
}

function byMinute<Item extends { minute: number }>(items: readonly Item[]): Item[] {
  return items.toSorted((a, b) => a.minute - b.minute);
}

function drawCourse({ home, away, rows, goals }: Required<MatchCourse>, width: number): Drawing {
  const end = Math.max(90, rows[rows.length - 1].minute, goals.at(-1)?.minute ?? 0);
  const [left, right] = [42, 16];
  const labels = goalLabels(goals, end / (width - left - right));
  const lines = Math.max(0, ...labels.map(({ line }) => line + 1));
  const step = 15 * Math.ceil(end / 135);
  const minutes = Array.from({ length: Math.floor(end / step) + 1 }, (_, index) => index * step);
  const edges = [
    (): number => 0,
    (row: Probabilities): number => row.home,
    (row: Probabilities): number => 1 - row.away,
    (): number => 1,
  ];
  const names = { home: printable(home), draw: "Draw", away: printable(away) };
  const describe = (row: WinProbabilityRow): string =>
    `Minute ${row.minute}: ${RESULTS.map((result) => `${names[result]} ${formatPercent(row[result], 0)}`).join(", ")}.`;
  return {
    label: "The chance of each result through a match",
    description: [
      describe(rows[0]),
      ...labels.map(({ text, minute }) => `${text} in minute ${minute}.`),
      describe(rows[rows.length - 1]),
    ].join(" "),
    key: RESULTS.map((result) => ({
      label: names[result],
      suffix: result === "draw" ? "" : " win",
      colour: FILLS[result],
    })),
    height: Math.max(200, Math.round(width * 0.33)),
    margin: { top: 12 + lines * LABEL_HEIGHT, right, bottom: 44, left },
    x: { type: "linear", domain: [0, end] },
    y: { type: "linear", domain: [0, 1] },
    marks: [
      RESULTS.map((result, index) =>
        Plot.areaY(withJumps(rows, goals), {
          x: "minute",
          y1: edges[index],
          y2: edges[index + 1],
          fill: FILLS[result],
        }),
      ),
      Plot.gridY(QUARTERS.slice(1, -1), { stroke: "#fff", strokeOpacity: 0.45 }),
      Plot.axisX(minutes, QUIET_AXIS),
      Plot.axisY(QUARTERS, { ...QUIET_AXIS, tickFormat: (tick: number): string => formatPercent(tick, 0) }),
      axisTitle("Minutes played", "bottom", 32),
      Plot.ruleX(labels, { x: "minute", stroke: "#fff", strokeWidth: 1.5 }),
      labels.map(({ text, minute, side, line }) => {
        const at = { x: minute, frameAnchor: "top", fill: side === "home" ? COLOURS.blue : COLOURS.orange } as const;
        return [
          Plot.dot([text], { ...at, r: 4.5, stroke: "#fff", strokeWidth: 1.5 }),
          Plot.text([text], { ...at, dy: -9 - line * LABEL_HEIGHT, lineAnchor: "bottom", fontWeight: 700 }),
        ];
      }),
    ],
  };
}

/** The chances hold until a goal and then jump, where a line between the rows would slope. */
function withJumps(rows: readonly WinProbabilityRow[], goals: readonly Goal[]): WinProbabilityRow[] {
  const minutes = new Set(goals.map(({ minute }) => minute));
  return rows.flatMap((row, index) =>
    index > 0 && minutes.has(row.minute) ? [{ ...rows[index - 1], minute: row.minute }, row] : [row],
  );
}

/** The score after each goal, on the lowest line where it has room. */
function goalLabels(goals: readonly Goal[], minutesPerPixel: number): (Goal & { text: string; line: number })[] {
  const score = { home: 0, away: 0 };
  const takenUntil: number[] = [];
  return goals.map(({ side, minute }) => {
    score[side]++;
    const text = `${score.home}–${score.away}`;
    const reach = (textWidth(text) * BOLD * minutesPerPixel) / 2;
    const free = takenUntil.findIndex((until) => until <= minute - reach);
    const line = free < 0 ? takenUntil.length : free;
    takenUntil[line] = minute + reach;
    return { side, minute, text, line };
  });
}
