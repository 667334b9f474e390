import { dayToDate } from "@sportkit/core";
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { sportkitError } from "#test/errors";
import { ratingHistoryChart, winProbabilityChart } from "../index";
import { figureSvg } from "../node";

// All rows in this file are made up.
const { document } = parseHTML("<html></html>");
const texts = (svg) => [...svg.querySelectorAll("text")].map((text) => text.firstChild.textContent);
const history = (team, days) =>
  days.map((day) => ({ team, date: dayToDate(18_000 + day), rating: day / 1000, low: -1, high: 2 }));
const rows = [
  { minute: 0, home: 0.5, draw: 0.3, away: 0.2 },
  { minute: 90, home: 1, draw: 0, away: 0 },
];

test("rating histories keep the teams' order, and stop at 24", () => {
  const teams = Array.from({ length: 30 }, (_, index) => `Team ${30 - index}`);
  const svg = ratingHistoryChart(
    teams.flatMap((team) => history(team, [7, 0])),
    { document },
  );
  expect(texts(svg).filter((text) => text.startsWith("Team"))).toEqual(teams.slice(0, 24));
  expect(texts(svg).join(" ")).toContain("The first 24 of 30 teams.");
});

test("a line breaks over a season away, but not over a summer", () => {
  const lines = (days) =>
    ratingHistoryChart(history("A", days), { document }).querySelectorAll("[aria-label=line] path");
  expect(lines([0, 7, 14, 110, 117])).toHaveLength(1);
  expect(lines([0, 7, 14, 470, 477])).toHaveLength(2);
});

test("goals are labelled with the running score", () => {
  const goals = [
    { minute: 80, side: "home" },
    { minute: 10, side: "away" },
    { minute: 81, side: "home" },
  ];
  const svg = winProbabilityChart({ home: "A", away: "B", rows, goals }, { document });
  expect(texts(svg).filter((text) => text.includes("–"))).toEqual(["0–1", "1–1", "2–1"]);
});

test("names stay text, and one row is enough", () => {
  const name = "<script>&";
  for (const block of [
    { type: "rating-history", rows: history(name, [0]), unit: name },
    { type: "win-probability", home: name, away: "B", rows: rows.slice(0, 1) },
  ]) {
    expect(figureSvg(block)).toContain("&lt;script&gt;&amp;");
    expect(figureSvg(block)).not.toMatch(/<script|NaN/);
  }
});

test("bad numbers are refused", () => {
  expect(() => ratingHistoryChart([{ ...history("A", [0])[0], low: NaN }], { document })).toThrow(
    sportkitError("invalid-option", "low"),
  );
  expect(() => winProbabilityChart({ home: "A", away: "B", rows: [{ ...rows[0], draw: 0.9 }] }, { document })).toThrow(
    sportkitError("invalid-option", "sum"),
  );
});
