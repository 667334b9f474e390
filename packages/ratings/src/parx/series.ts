import type { Side } from "@sportkit/core";
import type { History } from "../history/history";

/** One team's matches at one venue, in order. */
export interface Series {
  scores: number[];
  /** Before each match, what the opponent conceded on average to a side at this venue. */
  conceded: number[];
  weights: number[];
}

export interface Form {
  /** Per team, its home series and its away series. */
  series: Side<Series>[];
  /** Per team, its mean of goals conceded after the last match, as a multiple of the average. */
  leakiness: number[];
  meanScore: Side<number>;
}

/** A team's mean of goals conceded starts as if from this many typical matches. */
const PRIOR_MATCHES = 8;

/**
 * Splits a history into series. A match on neutral ground joins both series of each team, at half weight.
 * `deficits` is how far below average each team is assumed to be before it has played.
 */
export function toForm(history: History, weights: Float64Array, deficits: Float64Array, halfLifeDays: number): Form {
  const { teams, matches, day, home, away } = history;
  const meanScore = meanScores(history, weights);
  const emptySeries = (): Series => ({ scores: [], conceded: [], weights: [] });
  const series = teams.map(() => ({ home: emptySeries(), away: emptySeries() }));
  const records = teams.map(() => ({ conceded: 0, matches: 0, day: day[0] }));

  /** Also brings the team's record up to that day. */
  function leakinessOn(today: number, team: number): number {
    const record = records[team];
    const decay = 0.5 ** ((today - record.day) / halfLifeDays);
    record.conceded *= decay;
    record.matches *= decay;
    record.day = today;
    return (record.conceded + PRIOR_MATCHES * Math.exp(deficits[team])) / (record.matches + PRIOR_MATCHES);
  }

  function addScore(index: number, venue: "home" | "away", team: number, opponent: number, score: number): void {
    const { neutral, weight = 1 } = matches[index];
    const leakiness = leakinessOn(day[index], opponent);
    for (const each of neutral ? (["home", "away"] as const) : [venue]) {
      series[team][each].scores.push(score);
      series[team][each].conceded.push(leakiness * meanScore[each]);
      series[team][each].weights.push(neutral ? weights[index] / 2 : weights[index]);
    }
    records[opponent].conceded +=
      (weight * score) / (neutral ? (meanScore.home + meanScore.away) / 2 : meanScore[venue]);
    records[opponent].matches += weight;
  }

  for (let index = 0; index < matches.length; index++) {
    addScore(index, "home", home[index], away[index], matches[index].homeScore);
    addScore(index, "away", away[index], home[index], matches[index].awayScore);
  }
  return { series, leakiness: teams.map((_, team) => leakinessOn(day[day.length - 1], team)), meanScore };
}

/** A few added matches with no home advantage steady a short history, and one 1-1 draw keeps a goalless one positive. */
function meanScores({ matches }: History, weights: Float64Array): Side<number> {
  let total = 2;
  let played = 1;
  let margin = 0;
  let hosted = PRIOR_MATCHES;
  for (const [index, { homeScore, awayScore, neutral }] of matches.entries()) {
    total += weights[index] * (homeScore + awayScore);
    played += weights[index];
    if (neutral) continue;
    margin += weights[index] * (homeScore - awayScore);
    hosted += weights[index];
  }
  const mean = total / (2 * played);
  const edge = Math.min(Math.max(margin / (2 * hosted * mean), -0.9), 0.9);
  return { home: mean * (1 + edge), away: mean * (1 - edge) };
}
