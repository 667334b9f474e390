import type { Side } from "@sportkit/core";

export const MINUTES = 90;

/** Model VI of Dixon and Robinson (1998), fitted to English matches of the 1990s. */
export const PUBLISHED_TIMING = /* @__PURE__ */ Object.freeze({
  /** What multiplies the scoring rates in the last minute of each half, which holds the added time. */
  minute45: 1.48,
  minute90: 2.18,
  /** What multiplies a side's rate at each score, home goals first. At a level score it is 1. */
  homeAt10: 0.86,
  awayAt10: 1.33,
  homeAt01: 1.1,
  awayAt01: 1.07,
  homeAtHomeLead: 1.01,
  awayAtHomeLead: 1.53,
  homeAtAwayLead: 1.13,
  awayAtAwayLead: 1.16,
  /** How far a side's rate has risen by the end, in goals a match. */
  homeRise: 0.67,
  awayRise: 0.47,
});

export type TimingName = keyof typeof PUBLISHED_TIMING;

/** How scoring rates change with the clock and the score. */
export type Timing = Record<TimingName, number>;

export const TIMING_NAMES = /* @__PURE__ */ Object.keys(PUBLISHED_TIMING) as TimingName[];

/** Each parameter with the sides swapped. On neutral ground, a parameter is the geometric mean of the two. */
export const MIRROR: Record<TimingName, TimingName> = {
  minute45: "minute45",
  minute90: "minute90",
  homeAt10: "awayAt01",
  awayAt10: "homeAt01",
  homeAt01: "awayAt10",
  awayAt01: "homeAt10",
  homeAtHomeLead: "awayAtAwayLead",
  awayAtHomeLead: "homeAtAwayLead",
  homeAtAwayLead: "awayAtHomeLead",
  awayAtAwayLead: "homeAtHomeLead",
  homeRise: "awayRise",
  awayRise: "homeRise",
};

export function byName<Value>(valueFor: (name: TimingName) => Value): Record<TimingName, Value> {
  return Object.fromEntries(TIMING_NAMES.map((name) => [name, valueFor(name)])) as Record<TimingName, Value>;
}

export function onNeutralGround(timing: Timing): Timing {
  return byName((name) => Math.sqrt(timing[name] * timing[MIRROR[name]]));
}

const AT_10: Side<TimingName> = { home: "homeAt10", away: "awayAt10" };
const AT_01: Side<TimingName> = { home: "homeAt01", away: "awayAt01" };
const AT_HOME_LEAD: Side<TimingName> = { home: "homeAtHomeLead", away: "awayAtHomeLead" };
const AT_AWAY_LEAD: Side<TimingName> = { home: "homeAtAwayLead", away: "awayAtAwayLead" };

/** The parameters that multiply the two rates at a score, if it is not level. */
export function scoreEffects(home: number, away: number): Side<TimingName> | undefined {
  if (home === away) return undefined;
  if (home + away === 1) return home > away ? AT_10 : AT_01;
  return home > away ? AT_HOME_LEAD : AT_AWAY_LEAD;
}

/** The parameter that multiplies both rates during a minute, which counts from 1. */
export function clockEffect(minute: number): TimingName | undefined {
  return minute === MINUTES ? "minute90" : minute === MINUTES / 2 ? "minute45" : undefined;
}

/** The share of the rise that applies during a minute. */
export function riseShare(minute: number): number {
  return (minute - 0.5) / MINUTES;
}
