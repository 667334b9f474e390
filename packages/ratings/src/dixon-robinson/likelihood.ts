import type { Goal, MatchInput } from "@sportkit/core";
import type { Derivatives } from "@sportkit/math";
import { AWAY, FIRST_SHAPE, HOME, type Predictors } from "../scoring-rates/family";
import {
  clockEffect,
  MINUTES,
  MIRROR,
  PUBLISHED_TIMING,
  riseShare,
  scoreEffects,
  TIMING_NAMES,
  type TimingName,
} from "./timing";

/** `scale` times the exponential of a weighted sum of predictors: a rate, or a rate times a length of time. */
interface Part {
  scale: number;
  loadings: [predictor: number, weight: number][];
}

/** A match as its likelihood needs it: the parts of the rates' integral, and the two parts of each scorer's rate. */
export interface Course {
  exposures: Part[];
  goals: [steady: Part, rise: Part][];
}

const SIDES = ["home", "away"] as const;
/** Where the rates change with the clock. */
const BREAKS = [44, 45, 89, 90];

/** Extra time is left out. The goals of one minute are spread evenly over it. */
export function courseOf({ goals = [], neutral }: MatchInput): Course {
  /** A timing predictor is the log of the ratio to the published value. */
  function part(scale: number, names: (TimingName | undefined)[], side?: Goal["side"]): Part {
    const result: Part = { scale, loadings: side ? [[side === "home" ? HOME : AWAY, 1]] : [] };
    const weight = neutral ? 0.5 : 1;
    for (const name of names.flatMap((each) => (each ? (neutral ? [each, MIRROR[each]] : [each]) : []))) {
      result.scale *= PUBLISHED_TIMING[name] ** weight;
      result.loadings.push([FIRST_SHAPE + TIMING_NAMES.indexOf(name), weight]);
    }
    return result;
  }

  const course: Course = { exposures: SIDES.map((side) => part(0.5, [`${side}Rise`])), goals: [] };
  const score = { home: 0, away: 0 };
  const steady = (scale: number, side: Goal["side"], minute: number): Part =>
    part(scale, [scoreEffects(score.home, score.away)?.[side], clockEffect(minute)], side);
  let now = 0;
  function playUntil(time: number): void {
    for (const end of BREAKS.map((each) => Math.min(each, time))) {
      if (end <= now) continue;
      for (const side of SIDES) course.exposures.push(steady((end - now) / MINUTES, side, Math.ceil(end)));
      now = end;
    }
  }
  for (const [index, { side, minute }] of goals.entries()) {
    if (minute > MINUTES) break;
    const toCome = goals.findLastIndex((goal) => goal.minute === minute) - index + 1;
    const from = Math.max(now, minute - 1);
    playUntil(from + (minute - from) / (toCome + 1));
    course.goals.push([steady(1, side, minute), part(riseShare(minute), [`${side}Rise`])]);
    score[side]++;
  }
  playUntil(MINUTES);
  return course;
}

/** The log of the scorer's rate at each goal, less the integral of both rates. Adds its derivatives to `out`. */
export function courseLikelihood(course: Course, weight: number, at: Predictors, out: Derivatives): number {
  const predictor = (index: number): number =>
    index === HOME ? at.logHomeRate : index === AWAY ? at.logAwayRate : at.shape[index - FIRST_SHAPE];
  const size = ({ scale, loadings }: Part): number =>
    scale * Math.exp(loadings.reduce((sum, [index, loading]) => sum + loading * predictor(index), 0));
  function addGradient({ loadings }: Part, amount: number): void {
    for (const [index, loading] of loadings) out.gradient[index] += weight * amount * loading;
  }
  function addProduct(left: Part, right: Part, amount: number): void {
    for (const [row, a] of left.loadings) {
      for (const [column, b] of right.loadings)
        out.information[row * out.gradient.length + column] += weight * amount * a * b;
    }
  }

  let total = 0;
  for (const exposure of course.exposures) {
    const expected = size(exposure);
    total -= expected;
    addGradient(exposure, -expected);
    addProduct(exposure, exposure, expected);
  }
  for (const [steady, rise] of course.goals) {
    const rate = size(steady) + size(rise);
    const share = size(steady) / rate;
    total += Math.log(rate);
    addGradient(steady, share);
    addGradient(rise, 1 - share);
    for (const left of [steady, rise]) {
      for (const right of [steady, rise]) addProduct(left, right, (left === right ? -1 : 1) * share * (1 - share));
    }
  }
  return weight * total;
}
