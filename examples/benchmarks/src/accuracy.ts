import { readMatches } from "@sportkit/data/node";
import { premierLeagueSample } from "@sportkit/data/sample";
import { type Backtest, baseRates, leaderboard, walkForward } from "@sportkit/evaluate";
import { dixonColes, elo, poisson, skellam } from "@sportkit/ratings";
import { seasonFiles } from "./inputs";
import { printTable } from "./timing";

const files: string[] = seasonFiles("E0", 1993, 2018);
const { matches } = files.length > 0 ? await readMatches(files) : await premierLeagueSample();
const from: string = files.length > 0 ? "2013-08-01" : "2014-08-01";
console.log(
  `${files.length > 0 ? "Premier League" : "The built-in sample (set SPORTKIT_DATA for more)"}, from ${from}.\n`,
);

const backtests: Backtest[] = [];
for (const model of [dixonColes(), poisson(), skellam(), elo(), baseRates()]) {
  backtests.push(await walkForward(model, matches, { from }));
}
printTable(
  ["Model", "Matches", "RPS", "Log loss", "Accuracy", "Log loss gap (95% interval)"],
  leaderboard(backtests).rows.map(({ model, matches, rps, logLoss, accuracy, gap }) => [
    model,
    matches,
    rps.toFixed(4),
    logLoss.toFixed(4),
    `${(100 * accuracy).toFixed(1)}%`,
    gap ? `${gap.estimate.toFixed(4)} (${gap.low.toFixed(4)} to ${gap.high.toFixed(4)})` : "",
  ]),
);
