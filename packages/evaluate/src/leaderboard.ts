import { marketProbabilities } from "@sportkit/core";
import { type BookmakerPrediction, bookmakerPredictions } from "./bookmaker";
import { type Comparison, compare } from "./compare";
import type { Prediction } from "./prediction";
import { type Scores, score } from "./score";

export interface Entrant {
  model: string;
  predictions: readonly Prediction[];
}

export interface LeaderboardRow extends Scores, Entrant {
  /** This row's log loss minus that of the row named in `against`, with a 95% interval. */
  gap?: Comparison & { against: string };
}

export interface Leaderboard {
  rows: LeaderboardRow[];
  /** How many matches each bookmaker's odds were used for. */
  oddsSources: { source: string; matches: number }[];
}

const BOOKMAKER = "bookmaker";

/**
 * Scores backtests of one period side by side. If the matches have odds, the bookmaker is the last row and each model
 * is compared with it; otherwise each is compared with the first. If only some have odds, each model gets a second
 * row, scored on just those.
 */
export function leaderboard(backtests: readonly Entrant[]): Leaderboard {
  const market = bookmakerPredictions(backtests[0]?.predictions ?? []);
  if (market.length === 0) return { rows: against(backtests[0], backtests), oddsSources: [] };

  const bookmaker = { model: BOOKMAKER, predictions: market };
  const oddsSources = countSources(market);
  if (market.length === backtests[0].predictions.length) {
    return { rows: against(bookmaker, [...backtests, bookmaker]), oddsSources };
  }
  const withOdds = backtests.map(({ model, predictions }) => ({
    model: `${model} (matches with odds)`,
    predictions: predictions.filter(({ match }) => marketProbabilities(match)),
  }));
  return { rows: [...against(backtests[0], backtests), ...against(bookmaker, [...withOdds, bookmaker])], oddsSources };
}

function against(benchmark: Entrant, entrants: readonly Entrant[]): LeaderboardRow[] {
  return entrants.map((entrant) => {
    const { model, predictions } = entrant;
    const row = { model, ...score(predictions), predictions };
    if (entrant === benchmark) return row;
    return { ...row, gap: { against: benchmark.model, ...compare(predictions, benchmark.predictions) } };
  });
}

function countSources(market: readonly BookmakerPrediction[]): Leaderboard["oddsSources"] {
  const counts = new Map<string, number>();
  for (const { source } of market) counts.set(source, (counts.get(source) ?? 0) + 1);
  return [...counts].map(([source, matches]) => ({ source, matches })).sort((a, b) => b.matches - a.matches);
}
