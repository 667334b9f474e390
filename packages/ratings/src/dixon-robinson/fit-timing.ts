import { type Caveats, type Forecast, forecastFromGrid, type MatchInput, type Side } from "@sportkit/core";
import type { Convergence, Derivatives } from "@sportkit/math";
import { poissonGrid } from "../families/poisson";
import { toHistory } from "../history/history";
import { estimate } from "../scoring-rates/estimate";
import type { Family, PairingLikelihood, Predictors, ShapeParameter } from "../scoring-rates/family";
import { type Pairings, remembered, toPairings } from "../scoring-rates/pairings";
import type { MemorySettings } from "../scoring-rates/settings";
import { timedMatches } from "./goal-times";
import { courseLikelihood, courseOf } from "./likelihood";
import { byName, PUBLISHED_TIMING, type Timing, type TimingName } from "./timing";

export interface TimingFit {
  timing: Timing;
  /** How many matches it was learned from. With none, `timing` is the published one. */
  timedMatches: number;
  timingConvergence: Convergence;
}

/** Without shrinkage, a score that few matches passed through can send its effect to 0 or infinity. */
const FURTHEST_LOG_RATIO = 3;

/** Added time has grown since the 1990s, so the clock's effects are held more loosely than the score's. */
function belief(name: TimingName): ShapeParameter {
  return { mean: 0, precision: name.includes("At") ? 25 : 4, min: -FURTHEST_LOG_RATIO, max: FURTHEST_LOG_RATIO };
}

/** Fits the timing jointly with attacks and defences of its own, so that being stronger is not taken for leading. */
export function fitTiming(matches: readonly MatchInput[], settings: MemorySettings): TimingFit {
  const timed = timedMatches(matches);
  if (timed.length === 0) {
    return { timing: { ...PUBLISHED_TIMING }, timedMatches: 0, timingConvergence: { converged: true, iterations: 0 } };
  }
  const family: Family<Forecast, TimingName> = {
    name: "dixon-robinson",
    shape: byName(belief),
    likelihood: (pairings: Pairings): PairingLikelihood => likelihoodOf(inPairingOrder(timed, settings), pairings),
    forecast: (rates: Side<number>, _shape: unknown, caveats: Caveats): Forecast =>
      forecastFromGrid(() => poissonGrid(rates), caveats),
  };
  const { shape, convergence } = estimate(family, timed, settings).estimates;
  return {
    timing: byName((name) => PUBLISHED_TIMING[name] * Math.exp(shape[name])),
    timedMatches: timed.length,
    timingConvergence: convergence,
  };
}

/** Pairings keep only scores and weights, so each match's place is found by passing its number as its weight. */
function inPairingOrder(matches: readonly MatchInput[], settings: MemorySettings): MatchInput[] {
  const history = remembered(toHistory(matches), settings);
  const numbers = Float64Array.from(history.matches, (_, index) => index + 1);
  return Array.from(toPairings(history, numbers, false).weight, (number) => history.matches[number - 1]);
}

function likelihoodOf(matches: readonly MatchInput[], { starts, weight }: Pairings): PairingLikelihood {
  const courses = matches.map(courseOf);
  return (pairing: number, at: Predictors, out: Derivatives): number => {
    let total = 0;
    for (let match = starts[pairing]; match < starts[pairing + 1]; match++) {
      total += courseLikelihood(courses[match], weight[match], at, out);
    }
    return total;
  };
}
