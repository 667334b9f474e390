import {
  checkNumber,
  type LeagueRules,
  quote,
  type Result,
  type Side,
  SportkitError,
  type Tiebreaker,
} from "@sportkit/core";

/** The season totals that a table can be ordered by. */
export type Totals = Record<"points" | Tiebreaker, number>;

const TIEBREAKER_NAMES: Record<Tiebreaker, string> = {
  scoreDifference: "score difference",
  scored: "total scored",
  wins: "wins",
};

export function checkRules(rules: LeagueRules): void {
  if (!rules?.points || !rules.tiebreakers) {
    throw new SportkitError(
      "invalid-option",
      "League rules are needed, such as premierLeague.rules from @sportkit/sports/football.",
    );
  }
  const { points, tiebreakers, topPlaces, relegationPlaces, meetings } = rules;
  checkNumber("Points for a loss", points.loss, { min: -100, max: 100, whole: true });
  checkNumber("Points for a draw", points.draw, { min: points.loss, max: 100, whole: true });
  checkNumber("Points for a win", points.win, { min: points.draw, max: 100, whole: true });
  checkNumber("topPlaces", topPlaces, { min: 0, whole: true });
  checkNumber("relegationPlaces", relegationPlaces, { min: 0, whole: true });
  if (meetings !== undefined) checkNumber("meetings", meetings, { min: 1, max: 100, whole: true });
  for (const tiebreaker of tiebreakers) {
    if (Object.hasOwn(TIEBREAKER_NAMES, tiebreaker)) continue;
    const known = Object.keys(TIEBREAKER_NAMES).join(", ");
    throw new SportkitError("invalid-option", `Unknown tiebreaker ${quote(tiebreaker)}. Choose from ${known}.`, {
      value: tiebreaker,
    });
  }
}

/** The totals that order a table, most important first. */
export function criteria(rules: LeagueRules): (keyof Totals)[] {
  return ["points", ...rules.tiebreakers];
}

/** What one match adds to one side's totals. */
export function earned(side: "home" | "away", result: Result, score: Side<number>, { points }: LeagueRules): Totals {
  const conceded = score[side === "home" ? "away" : "home"];
  return {
    points: result === side ? points.win : result === "draw" ? points.draw : points.loss,
    scoreDifference: score[side] - conceded,
    scored: score[side],
    wins: result === side ? 1 : 0,
  };
}

/** The rules of a table as a sentence. */
export function describeRules({ points, tiebreakers }: LeagueRules): string {
  const ties = tiebreakers.map((tiebreaker) => TIEBREAKER_NAMES[tiebreaker]).join(", then ") || "nothing";
  return `Points: ${points.win} for a win, ${points.draw} for a draw, ${points.loss} for a loss. Level teams are separated by ${ties}.`;
}
