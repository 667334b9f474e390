import { absenceTest } from "./absence";
import type { History } from "./history";

/** What is known of the teams apart from their scores. The prior is made from it. */
export interface Background {
  /** Per team, the share of the weighted history that it was away for: 0 if ever-present, near 1 if just promoted. */
  absence: Float64Array;
  /** 0 if every match is in one competition. */
  competitions: number;
  /** Per team, the share of its weighted matches in each competition. */
  membership: Map<number, number>[];
}

export function toBackground(history: History, weights: Float64Array): Background {
  return { absence: absentShares(history, weights), ...memberships(history, weights) };
}

function absentShares(history: History, weights: Float64Array): Float64Array {
  const { teams, home, away } = history;
  const isLongAbsence = absenceTest(history);
  const missed = new Float64Array(teams.length);
  const lastMatch = new Int32Array(teams.length);
  const weightBefore = new Float64Array(weights.length + 1);

  function attend(team: number, index: number): void {
    const last = lastMatch[team];
    if (isLongAbsence(last, index)) {
      missed[team] += weightBefore[index] - weightBefore[last];
    }
    lastMatch[team] = index;
  }

  for (let index = 0; index < weights.length; index++) {
    weightBefore[index + 1] = weightBefore[index] + weights[index];
    attend(home[index], index);
    attend(away[index], index);
  }
  for (let team = 0; team < teams.length; team++) attend(team, weights.length - 1);
  return missed.map((weight) => weight / weightBefore[weights.length]);
}

function memberships({ teams, matches, home, away }: History, weights: Float64Array): Omit<Background, "absence"> {
  const membership = teams.map(() => new Map<number, number>());
  if (matches.every((match) => match.competition === matches[0].competition)) return { competitions: 0, membership };

  const ids = new Map<string | undefined, number>();
  matches.forEach(({ competition }, index) => {
    const id = ids.get(competition) ?? ids.set(competition, ids.size).size - 1;
    for (const shares of [membership[home[index]], membership[away[index]]]) {
      shares.set(id, (shares.get(id) ?? 0) + weights[index]);
    }
  });
  for (const shares of membership) {
    const total = [...shares.values()].reduce((sum, weight) => sum + weight, 0);
    for (const [id, weight] of shares) shares.set(id, total > 0 ? weight / total : 0);
  }
  return { competitions: ids.size, membership };
}
