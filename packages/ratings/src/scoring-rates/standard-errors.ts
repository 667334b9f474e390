import type { Forecast } from "@sportkit/core";
import { Design, type Maximum } from "@sportkit/math";
import { type Estimates, ratesAgainstAverage, yardsticks } from "./estimates";
import type { Family } from "./family";
import type { Layout } from "./layout";

export interface StandardErrors<Shape extends string = never> {
  homeAdvantage: number;
  /** 0 for a parameter that is held on its bound, where the other errors take it as known. */
  shape: Record<Shape, number>;
  /** In the order of the fit's `coefficients`, if it has any. */
  coefficients?: number[];
  teams: { team: string; rating: number; attack: number; defence: number }[];
}

/** Standard errors take time cubic in the number of teams: about a second at this limit. */
const MOST_TEAMS = 400;

/** From the curvature at the peak, priors included. A rating's error is by the delta method. */
export function rateStandardErrors<Shape extends string>(
  family: Family<Forecast, Shape>,
  maximum: Maximum,
  layout: Layout,
  { teams, shape }: Estimates<Shape>,
  covariateScales: number[],
): StandardErrors<Shape> | undefined {
  if (!maximum.converged || layout.teams + layout.competitions > MOST_TEAMS) return undefined;
  const shapeNames = Object.keys(shape) as Shape[];
  const shared = 1 + layout.shapes + layout.covariates;
  const contrasts = new Design(
    shared + 3 * teams.length,
    shared + 3 * teams.length * (2 * teams.length + 3 + layout.shapes),
  );
  contrasts.add(layout.homeAdvantage).endRow();
  for (let index = 0; index < layout.shapes; index++) contrasts.add(layout.shape(index)).endRow();
  for (const [index, scale] of covariateScales.entries()) contrasts.add(layout.coefficient(index), 1 / scale).endRow();

  const slopesAt = meanScoreSlopes(family, shape);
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
    const rates = ratesAgainstAverage(team);
    const scored = slopesAt(rates.scored);
    const conceded = slopesAt(rates.conceded);
    for (const [index, slope] of scored.perShape.entries())
      contrasts.add(layout.shape(index), slope - conceded.perShape[index]);
    addContrast(scored.perLogRate, conceded.perLogRate, scored.perLogRate - conceded.perLogRate);
    addContrast(1, 0, 0);
    addContrast(0, 1, 0);
  });

  const errors = maximum.standardErrors(contrasts);
  if (!errors) return undefined;
  return {
    homeAdvantage: errors[0],
    shape: Object.fromEntries(shapeNames.map((name, index) => [name, errors[1 + index]])) as Record<Shape, number>,
    ...(layout.covariates > 0 && { coefficients: errors.slice(1 + layout.shapes, shared) }),
    teams: teams.map(({ team }, id) => {
      const [rating, attack, defence] = errors.slice(shared + 3 * id, shared + 3 * id + 3);
      return { team, rating, attack, defence };
    }),
  };
}

const NUDGE = 1e-6;

interface Slopes {
  perLogRate: number;
  perShape: number[];
}

/** Returns a function that gives the derivatives of the mean score at a rate. */
function meanScoreSlopes<Shape extends string>(
  family: Family<Forecast, Shape>,
  shape: Record<Shape, number>,
): (rate: number) => Slopes {
  const { mean } = family;
  if (!mean) return (rate: number): Slopes => ({ perLogRate: rate, perShape: [] });
  const nudges = (Object.keys(shape) as Shape[]).map((name) => {
    const step = shape[name] + NUDGE > (family.shape[name].max ?? Infinity) ? -NUDGE : NUDGE;
    return { step, nudged: { ...shape, [name]: shape[name] + step } };
  });
  return (rate: number): Slopes => {
    const score = mean.score(rate, shape);
    return {
      perLogRate: (mean.score(rate * Math.exp(NUDGE), shape) - score) / NUDGE,
      perShape: nudges.map(({ step, nudged }) => (mean.score(rate, nudged) - score) / step),
    };
  };
}
