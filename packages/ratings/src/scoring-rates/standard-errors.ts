import { Design, type Maximum } from "@sportkit/math";
import { type RatedTeam, ratesAgainstAverage, yardsticks } from "./estimates";
import type { Layout } from "./layout";

export interface StandardErrors<Shape extends string = never> {
  homeAdvantage: number;
  shape: Record<Shape, number>;
  teams: { team: string; rating: number; attack: number; defence: number }[];
}

/** Standard errors take time cubic in the number of teams: about a second at this limit. */
const MOST_TEAMS = 400;

/** From the curvature at the peak, priors included. A rating's error is by the delta method. */
export function rateStandardErrors<Shape extends string>(
  maximum: Maximum,
  layout: Layout,
  teams: readonly RatedTeam[],
  shapeNames: Shape[],
): StandardErrors<Shape> | undefined {
  if (!maximum.converged || layout.teams + layout.competitions > MOST_TEAMS) return undefined;
  const shared = 1 + layout.shapes;
  const contrasts = new Design(shared + 3 * teams.length, shared + 3 * teams.length * (2 * teams.length + 3));
  contrasts.add(layout.homeAdvantage).endRow();
  for (let index = 0; index < layout.shapes; index++) contrasts.add(layout.shape(index)).endRow();

  const groups = yardsticks(teams);
  teams.forEach((team, id) => {
    const peers = groups.get(team.group) as number[];
    /** A row for `attack` times the team's attack, plus `defence` times its defence, plus `base` times its base rate. */
    function addContrast(attack: number, defence: number, base: number): void {
      contrasts.add(layout.strength(id), attack + defence).add(layout.tempo(id), attack - defence);
      for (const peer of peers) {
        contrasts.add(layout.strength(peer), -(attack + defence) / peers.length);
        contrasts.add(layout.tempo(peer), (2 * base - attack + defence) / peers.length);
      }
      contrasts.add(layout.baseRate, base).endRow();
    }
    const { scored, conceded } = ratesAgainstAverage(team);
    addContrast(scored, conceded, scored - conceded);
    addContrast(1, 0, 0);
    addContrast(0, 1, 0);
  });

  const errors = maximum.standardErrors(contrasts);
  if (!errors) return undefined;
  return {
    homeAdvantage: errors[0],
    shape: Object.fromEntries(shapeNames.map((name, index) => [name, errors[1 + index]])) as Record<Shape, number>,
    teams: teams.map(({ team }, id) => {
      const [rating, attack, defence] = errors.slice(shared + 3 * id, shared + 3 * id + 3);
      return { team, rating, attack, defence };
    }),
  };
}
