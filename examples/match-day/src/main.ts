// Follows the last year of a results file day by day, and lists its biggest upsets. Usage: main.ts [FILE]
import { formatPercent } from "@sportkit/charts/format";
import { dayToDate, type Match, resultOf, toDay } from "@sportkit/core";
import { readMatches } from "@sportkit/data/node";
import { premierLeagueSample } from "@sportkit/data/sample";
import { dynamic } from "@sportkit/ratings";

function upsets(matches: Match[]): { match: string; chance: number }[] {
  const from = dayToDate(Math.max(toDay(matches[matches.length - 1].date) - 365, toDay(matches[0].date) + 1));
  let fit = dynamic().fit(matches.filter(({ date }) => date < from));
  const wins: { match: string; chance: number }[] = [];
  for (const day of new Set(matches.map(({ date }) => date).filter((date) => date >= from))) {
    const played = matches.filter(({ date }) => date === day);
    for (const match of played) {
      const result = resultOf(match);
      if (result !== "home" && result !== "away") continue;
      const label = `${day} ${match.home} ${match.homeScore}-${match.awayScore} ${match.away}`;
      wins.push({ match: label, chance: fit.predict(match).probabilities[result] });
    }
    fit = fit.update(played);
  }
  return wins.sort((a, b) => a.chance - b.chance).slice(0, 10);
}

const [file]: string[] = process.argv.slice(2);
const { matches } = file ? await readMatches(file) : await premierLeagueSample();
console.table(upsets(matches).map(({ match, chance }) => ({ match, chance: formatPercent(chance) })));
