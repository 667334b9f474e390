import { dayToDate, type Match, toDay } from "@sportkit/core";
import { poissonProbabilities, sampleIndex, seededRandom } from "@sportkit/math";

export interface MadeUpLeagueOptions {
  /** The default is 8. */
  teams?: number;
  /** Double round robins, a year apart. The default is 2. */
  seasons?: number;
  /** What an average team scores on neutral ground. The default is 1.35. */
  meanScore?: number;
  /** The log of the ratio of home to away scoring rates. The default is 0.25. */
  homeAdvantage?: number;
  /** The best team's attack and defence, in log scoring rate. The worst team's are minus this. The default is 0.3. */
  spread?: number;
  seed?: number;
}

/** Made-up results with Poisson scores, for tests. "Team 01" is the best, and the rest are evenly spaced below it. */
export function madeUpLeague(options: MadeUpLeagueOptions = {}): Match[] {
  const { teams = 8, seasons = 2, meanScore = 1.35, homeAdvantage = 0.25, spread = 0.3, seed = 1 } = options;
  const random = seededRandom(seed);
  const name = (team: number): string => `Team ${String(team + 1).padStart(2, "0")}`;
  const goals = (logEdge: number): number => sampleIndex(poissonProbabilities(meanScore * Math.exp(logEdge)), random);

  const matches: Match[] = [];
  for (let year = 2001; year < 2001 + seasons; year++) {
    for (let round = 1; round < teams; round++) {
      for (let home = 0; home < teams; home++) {
        const away = (home + round) % teams;
        const edge = (2 * spread * (away - home)) / (teams - 1) + homeAdvantage / 2;
        const day = toDay(`${year}-01-15`) + Math.floor((300 * (round - 1 + (home % 2) / 2)) / (teams - 1));
        const scores = { homeScore: goals(edge), awayScore: goals(-edge) };
        matches.push({ date: dayToDate(day), season: String(year), home: name(home), away: name(away), ...scores });
      }
    }
  }
  return matches;
}
