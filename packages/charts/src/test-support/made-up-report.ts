import type { Report } from "../index";
import { calibration, grid, places, ratings, teams } from "./made-up";

/** A full report on a made-up league of `count` teams. */
export function report(count: number): Report {
  const [first, second, third, fourth] = teams(count);
  const table = places(count).map(({ team, places }, index) => {
    return {
      rank: index + 1,
      team,
      points: 88 - index * 1.3,
      margin: 30 - 3 * index,
      title: places[0],
      last: places.at(-1),
    };
  });
  return {
    title: "The Made-up League forecast",
    subtitle: "Ratings, match forecasts and title odds. Every number on this page is made up.",
    highlights: [
      { label: "Title favourite", value: first, detail: "62% to finish first" },
      { label: "Most improved", value: second, detail: "Up four places" },
      { label: "Matches played", value: "190", detail: "of 380" },
      { label: "Log loss", value: "0.968" },
    ],
    sections: [
      {
        title: "How the season ends",
        text: "The rest of the season, played out ten thousand times from the current table.",
        blocks: [
          {
            type: "table",
            columns: [
              { key: "rank", label: "#", format: "integer" },
              { key: "team", label: "Team" },
              { key: "points", label: "Expected points", format: "decimal", digits: 1 },
              { key: "margin", label: "Diff.", format: "signed", digits: 0 },
              { key: "title", label: "Title", format: "percent", shade: "good" },
              { key: "last", label: "Last", format: "percent", shade: "bad" },
            ],
            rows: table,
          },
          {
            type: "places",
            caption: "Where each team finishes",
            rows: places(count),
            topPlaces: 4,
            relegationPlaces: 3,
          },
        ],
        notes: ["Played matches are fixed."],
      },
      {
        title: "Next matches",
        blocks: [
          {
            type: "forecasts",
            rows: [
              { date: "2031-01-01", home: first, away: second, probabilities: { home: 0.48, draw: 0.27, away: 0.25 } },
              {
                date: "2031-01-01",
                home: third,
                away: fourth,
                probabilities: { home: 0.97, draw: 0.027, away: 0.003 },
              },
              {
                date: "2031-01-02",
                home: second,
                away: third,
                probabilities: { home: 0.4, draw: 0, away: 0.6 },
                note: "A cup tie.",
              },
            ],
          },
          { type: "score-grid", caption: "Low scores", home: first, away: second, grid: grid(12, 1.6, 0.7, 1.4) },
          { type: "score-grid", caption: "High scores", home: fourth, away: third, grid: grid(200, 112, 106, 12) },
        ],
      },
      {
        title: "Ratings and their record",
        blocks: [
          { type: "ratings", caption: "Team strength", rows: ratings(count), unit: "Margin against an average team" },
          { type: "calibration", caption: "Calibration", rows: calibration(["dixon-coles", "elo", "bookmaker"]) },
          {
            type: "ratings",
            caption: "Elo",
            rows: ratings(count, 1500, 400).map(({ team, rating }) => ({ team, rating })),
          },
        ],
      },
    ],
    footnotes: ["Made-up data."],
  };
}
