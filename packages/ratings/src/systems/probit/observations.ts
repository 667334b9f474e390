import { type MatchInput, type Result, resultOf } from "@sportkit/core";
import type { History } from "../../history/history";
import type { ProbitObservation } from "./link";

const LINK_DAYS = 1461;
const FEWEST_MATCHES = 1000;

/** The index of the first match that a link learns from: it takes four years, or more if they hold few matches. */
export function linkStart({ day }: History): number {
  const recent = day.findIndex((each) => each > day[day.length - 1] - LINK_DAYS);
  return Math.max(Math.min(recent, day.length - FEWEST_MATCHES), 0);
}

export function observe(match: MatchInput, difference: number): ProbitObservation {
  return { difference, result: resultOf(match) as Result, neutral: match.neutral, weight: match.weight };
}
