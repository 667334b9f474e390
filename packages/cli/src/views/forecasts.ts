import type { Block, Section } from "@sportkit/charts";
import {
  type Breakdown,
  type Fixture,
  type Forecast,
  hasGrid,
  hasMargin,
  hasPoints,
  type PreMatch,
  type Probabilities,
} from "@sportkit/core";
import type { Table, TableColumn } from "../output/table";

export interface ForecastOf {
  fixture: Fixture;
  forecast: Forecast;
}

const FIXTURE_COLUMNS: TableColumn[] = [
  { key: "date", label: "Date" },
  { key: "home", label: "Home" },
  { key: "away", label: "Away" },
];

/** What `predict` and `backtest --out` both begin with. */
export const FORECAST_COLUMNS: TableColumn[] = [
  ...FIXTURE_COLUMNS,
  { key: "model", label: "Model", hidden: true },
  { key: "p_home", label: "Home win", format: "percent" },
  { key: "p_draw", label: "Draw", format: "percent" },
  { key: "p_away", label: "Away win", format: "percent" },
];

export function forecastCells(
  { date, home, away }: PreMatch,
  model: string,
  chance: Probabilities,
): Table["rows"][number] {
  return { date, home, away, model, p_home: chance.home, p_draw: chance.draw, p_away: chance.away };
}

export function forecastsTable(forecasts: ForecastOf[], model: string): Table {
  const rows = forecasts.map(({ fixture, forecast }) => ({
    ...forecastCells(fixture, model, forecast.probabilities),
    margin: hasMargin(forecast) ? forecast.expectedMargin : undefined,
    expected_home: hasPoints(forecast) ? forecast.expected.home : undefined,
    expected_away: hasPoints(forecast) ? forecast.expected.away : undefined,
    unseen: forecast.unseen.join("; ") || undefined,
  }));
  const isEmpty = (key: keyof (typeof rows)[number]): boolean => rows.every((row) => row[key] === undefined);
  return {
    columns: [
      ...FORECAST_COLUMNS.map((column) =>
        column.key === "date" ? { ...column, hidden: forecasts.every(isUndated) } : column,
      ),
      { key: "margin", label: "Margin", format: "signed", hidden: isEmpty("margin") || !isEmpty("expected_home") },
      { key: "expected_home", label: "Home score", format: "decimal", hidden: isEmpty("expected_home") },
      { key: "expected_away", label: "Away score", format: "decimal", hidden: isEmpty("expected_away") },
      { key: "unseen", label: "Newcomers", hidden: isEmpty("unseen") },
    ],
    rows,
  };
}

function isUndated({ fixture }: ForecastOf): boolean {
  return fixture.date === undefined;
}

export function explanationTable(explained: { fixture: Fixture; breakdowns: Breakdown[] }[]): Table {
  return {
    columns: [
      ...FIXTURE_COLUMNS.map((column) => ({ ...column, hidden: explained.length === 1 })),
      { key: "quantity", label: "Quantity" },
      { key: "part", label: "Part" },
      { key: "value", label: "Value", format: "signed", digits: 3 },
    ],
    rows: explained.flatMap(({ fixture: { date, home, away }, breakdowns }) =>
      breakdowns.flatMap(({ quantity, parts, total }) =>
        [...parts, { name: "total", value: total }].map(({ name, value }) => ({
          date,
          home,
          away,
          quantity,
          part: name,
          value,
        })),
      ),
    ),
  };
}

/** Every match as a bar, and the scores of the closest and the most one-sided. */
export function forecastsSection(forecasts: ForecastOf[]): Section {
  const rows = forecasts.map(({ fixture: { date, home, away }, forecast: { probabilities, unseen } }) => ({
    date,
    home,
    away,
    probabilities,
    note: unseen.length > 0 ? `Rated as a newcomer: ${unseen.join(", ")}` : undefined,
  }));
  const gap = ({ forecast: { probabilities } }: ForecastOf): number =>
    Math.abs(probabilities.home - probabilities.away);
  const byGap = forecasts.toSorted((a, b) => gap(a) - gap(b));
  const grids =
    byGap.length > 1
      ? [...gridBlock(byGap[0], "The closest match"), ...gridBlock(byGap[byGap.length - 1], "The most one-sided")]
      : byGap.flatMap((only) => gridBlock(only, "The chance of each score"));
  return { title: "Match forecasts", blocks: [{ type: "forecasts", rows }, ...grids] };
}

function gridBlock({ fixture: { home, away }, forecast }: ForecastOf, caption: string): Block[] {
  return hasGrid(forecast) ? [{ type: "score-grid", caption, home, away, grid: forecast.grid() }] : [];
}
