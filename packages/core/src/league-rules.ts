/** A season's total that separates teams level on points. More is better. */
export type Tiebreaker = "scoreDifference" | "scored" | "wins";

/** How a league's table is made. A sport's adapter supplies these. */
export interface LeagueRules {
  /** Whole points for each result. */
  points: { win: number; draw: number; loss: number };
  /** Applied in order. */
  tiebreakers: readonly Tiebreaker[];
  /** How many places at the top are worth having, such as four for a continental cup. */
  topPlaces: number;
  relegationPlaces: number;
  /** How often each pair meets, where the league is known to be a full round robin. */
  meetings?: number;
  /** How many teams take part, where that is known. */
  teams?: number;
}
