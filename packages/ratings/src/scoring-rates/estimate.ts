import type { Forecast, MatchInput } from "@sportkit/core";
import { maximizeLikelihood } from "@sportkit/math";
import { toHistory } from "../history/history";
import { teamRecords } from "../history/roster";
import { toBackground } from "./background";
import { dataTerm } from "./data-term";
import { type Estimates, ratedTeams } from "./estimates";
import type { Belief, Family } from "./family";
import { Layout } from "./layout";
import { decayedWeights, type Pairings, remembered, toPairings } from "./pairings";
import { priorTerm } from "./prior";
import type { RateSettings } from "./settings";
import { rateStandardErrors, type StandardErrors } from "./standard-errors";

export interface Estimation<Shape extends string> {
  estimates: Estimates<Shape>;
  standardErrors(): StandardErrors<Shape> | undefined;
}

/** Fits a family's parameters to matches. */
export function estimate<Shape extends string>(
  family: Family<Forecast, Shape>,
  matches: readonly MatchInput[],
  settings: RateSettings,
): Estimation<Shape> {
  const history = toHistory(matches);
  const recent = remembered(history, settings);
  const weights = decayedWeights(recent, settings.halfLifeDays);
  const pairings = toPairings(recent, weights);
  const background = toBackground(recent, weights);
  const shapeNames = Object.keys(family.shape) as Shape[];
  const layout = new Layout(shapeNames.length, history.teams.length, background.competitions);

  const scores = dataTerm(pairings, layout, family.likelihood(pairings));
  const prior = priorTerm(layout, background, Object.values<Belief>(family.shape), settings);
  const maximum = maximizeLikelihood([scores, prior], startingValues(pairings, layout));

  const { parameters, logLikelihoods, converged, iterations } = maximum;
  const teams = ratedTeams(maximum, layout, teamRecords(history), background, settings);
  const shape = Object.fromEntries(shapeNames.map((name, index) => [name, parameters[layout.shape(index)]]));
  return {
    estimates: {
      teams,
      homeAdvantage: parameters[layout.homeAdvantage],
      shape: shape as Record<Shape, number>,
      logLikelihood: logLikelihoods[0],
      convergence: { converged, iterations },
    },
    standardErrors: (): StandardErrors<Shape> | undefined => rateStandardErrors(maximum, layout, teams, shapeNames),
  };
}

/** Equal teams that score at the average rate. One added 1-1 draw keeps a goalless history finite. */
function startingValues({ homeScore, awayScore, weight }: Pairings, layout: Layout): Float64Array {
  let matches = 1;
  let total = 2;
  for (let index = 0; index < weight.length; index++) {
    matches += weight[index];
    total += weight[index] * (homeScore[index] + awayScore[index]);
  }
  const start = new Float64Array(layout.size);
  start[layout.baseRate] = Math.log(total / (2 * matches));
  return start;
}
