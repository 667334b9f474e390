import { Design, normalPrior, type Term } from "@sportkit/math";
import type { Background } from "../history/background";
import type { Belief } from "./family";
import type { Layout } from "./layout";
import type { RateSettings } from "./settings";

// Precisions (one over the variance) when `shrinkage` is 1.
const TEAM_STRENGTH = 16;
const TEAM_TEMPO = 200;
const COMPETITION_STRENGTH = 2;
const COMPETITION_TEMPO = 30;
/** Of the effect of one standard deviation of a covariate. */
const COEFFICIENT = 25;
const BASE_RATE: Belief = { mean: 0.25, precision: 2 };
const HOME_ADVANTAGE: Belief = { mean: 0.25, precision: 10 };

/**
 * What is believed before any score is seen. A team is probably typical of the competitions it plays in, and weaker
 * by `newcomerDeficit` in so far as it has been away.
 */
export function priorTerm(layout: Layout, background: Background, shapes: Belief[], settings: RateSettings): Term {
  const links = background.membership.reduce((sum, shares) => sum + shares.size, 0);
  const design = new Design(layout.size, layout.size + 2 * links);
  const means: number[] = [];
  const precisions: number[] = [];

  function believe(parameter: number, mean: number, precision: number): void {
    design.add(parameter).endRow();
    means.push(mean);
    precisions.push(precision * settings.shrinkage);
  }

  believe(layout.baseRate, BASE_RATE.mean, BASE_RATE.precision);
  believe(layout.homeAdvantage, HOME_ADVANTAGE.mean, HOME_ADVANTAGE.precision);
  for (const [index, { mean, precision }] of shapes.entries()) believe(layout.shape(index), mean, precision);
  for (let index = 0; index < layout.covariates; index++) believe(layout.coefficient(index), 0, COEFFICIENT);
  for (const [team, shares] of background.membership.entries()) {
    for (const [competition, share] of shares) design.add(layout.strength(layout.teams + competition), -share);
    believe(layout.strength(team), -settings.newcomerDeficit * background.absence[team], TEAM_STRENGTH);
    for (const [competition, share] of shares) design.add(layout.tempo(layout.teams + competition), -share);
    believe(layout.tempo(team), 0, TEAM_TEMPO);
  }
  for (let competition = 0; competition < layout.competitions; competition++) {
    believe(layout.strength(layout.teams + competition), 0, COMPETITION_STRENGTH);
    believe(layout.tempo(layout.teams + competition), 0, COMPETITION_TEMPO);
  }
  return normalPrior(design, means, precisions);
}
