import type { Probabilities, Side } from "@sportkit/core";

const SLICES = 400;

/**
 * Each side's chance of success is a triangular variable on 0 to 1 that peaks at its standing. By Bayes' rule, given that
 * just one succeeds, the odds of a home win are the ratio of their odds. A tie is declared where the two chances of
 * winning differ by less than `drawGap`. This integrates over both variables, so no random numbers are drawn.
 */
export function triangularResult(standing: Side<number>, homeAdvantage: number, drawGap: number): Probabilities {
  const decisive = (1 + drawGap) / (1 - drawGap);
  const home = chanceOfOddsRatio(standing.home, standing.away, decisive * Math.exp(-homeAdvantage));
  const away = chanceOfOddsRatio(standing.away, standing.home, decisive * Math.exp(homeAdvantage));
  const total = Math.max(home + away, 1);
  return { home: home / total, draw: 1 - (home + away) / total, away: away / total };
}

/** The chance that one side's odds are over `ratio` times the other's, by the midpoint rule over the other's quantiles. */
function chanceOfOddsRatio(peak: number, otherPeak: number, ratio: number): number {
  let sum = 0;
  for (let slice = 0; slice < SLICES; slice++) {
    const other = quantile((slice + 0.5) / SLICES, otherPeak);
    sum += survival((ratio * other) / (ratio * other + 1 - other), peak);
  }
  return sum / SLICES;
}

function quantile(share: number, peak: number): number {
  return share < peak ? Math.sqrt(share * peak) : 1 - Math.sqrt((1 - share) * (1 - peak));
}

function survival(value: number, peak: number): number {
  return value < peak ? 1 - value ** 2 / peak : (1 - value) ** 2 / (1 - peak);
}
