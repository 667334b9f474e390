import type { Probabilities, Side } from "@sportkit/core";

/** The expected result (1 for a win, a half for a draw) of a side that leads by `lead` rating points (Elo 1978). */
export function eloExpected(lead: number): number {
  return 1 / (1 + Math.exp((-lead * Math.LN10) / 400));
}

/**
 * How much more a wide win counts, as FiveThirtyEight defined it. Favourites win by more, so their wins are damped:
 * without that, strong teams' ratings would run away. `lead` is the home side's, home advantage included.
 */
export function marginMultiplier(margin: number, lead: number): number {
  if (margin === 0) return Math.LN2 * 2.2;
  const winnersLead = Math.max(margin > 0 ? lead : -lead, -2000);
  return (Math.log(Math.max(Math.abs(margin), 1) + 1) * 2.2) / (0.001 * winnersLead + 2.2);
}

/** How level a match is: 1 for equal sides, falling to 0 for a certain result. */
export function closeness(expected: number): number {
  return 4 * expected * (1 - expected);
}

/** Splits an expected result three ways without changing it. `drawRate`, for equal sides, is at most a half. */
export function eloProbabilities(expected: number, drawRate: number): Probabilities {
  return {
    home: expected * (1 - 2 * drawRate * (1 - expected)),
    draw: drawRate * closeness(expected),
    away: (1 - expected) * (1 - 2 * drawRate * expected),
  };
}

export interface EloUpdateOptions {
  /** The default is 20. */
  k?: number;
  /** In rating points. The default is 0. */
  homeAdvantage?: number;
  /** The default is false. */
  marginOfVictory?: boolean;
}

/** Both teams' ratings after one match. With no options it is the textbook update. */
export function eloUpdate(
  ratings: Side<number>,
  score: Side<number>,
  { k = 20, homeAdvantage = 0, marginOfVictory = false }: EloUpdateOptions = {},
): Side<number> {
  const lead = ratings.home + homeAdvantage - ratings.away;
  const margin = score.home - score.away;
  const surprise = (Math.sign(margin) + 1) / 2 - eloExpected(lead);
  const change = k * surprise * (marginOfVictory ? marginMultiplier(margin, lead) : 1);
  return { home: ratings.home + change, away: ratings.away - change };
}
