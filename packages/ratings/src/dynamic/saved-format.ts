import { type Forecast, type MatchInput, type Saved, SportkitError } from "@sportkit/core";
import { readSaved } from "../saved";
import { averageKey, Block } from "./block";
import { cell, Gaussian } from "./gaussian";
import type { Scale } from "./scale";
import { DYNAMIC_DEFAULTS, type DynamicSettings } from "./settings";
import type { Competition, State, Team, Trail } from "./state";

const VERSION = 1;

interface SavedState<Norms> extends Pick<State<Norms>, "lastDay" | "matches" | "nationalSigns" | "pricedShare"> {
  /** `trail` is day, rating and error for each match, oldest first. */
  teams: (Omit<Team, "trail"> & { name: string; trail: number[] })[];
  competitions: (Competition<Norms> & { name: string })[];
  /** `covariance` is the lower triangle, row after row. */
  blocks: { id: number; league: number; matches: number; keys: string[]; means: number[]; covariance: number[] }[];
}

export function toSaved<Norms>(name: string, settings: DynamicSettings, state: State<Norms>): Saved {
  const data: SavedState<Norms> = {
    ...state,
    teams: [...state.teams].map(([name, team]) => ({ name, ...team, trail: flatten(team.trail) })),
    competitions: [...state.competitions].map(([name, competition]) => ({ name, ...competition })),
    blocks: [...state.blocks].map(([id, { league, matches, keys, belief }]) => ({
      id,
      league,
      matches,
      keys,
      means: belief.means,
      covariance: belief.cells,
    })),
  };
  return structuredClone({ name, version: VERSION, settings, data });
}

export function fromSaved<Norms>(
  scale: Scale<Forecast, Norms>,
  saved: unknown,
): { settings: DynamicSettings; state: State<Norms> } {
  const { settings, data } = readSaved(saved, {
    name: scale.name,
    version: VERSION,
    settings: DYNAMIC_DEFAULTS,
    data: shapeOf(scale),
  });
  const state: State<Norms> = {
    ...data,
    teams: new Map(data.teams.map(({ name, trail, ...team }) => [name, { ...team, trail: link(trail) }])),
    competitions: new Map(data.competitions.map(({ name, ...competition }) => [name, competition])),
    blocks: new Map(
      data.blocks.map(({ id, league, matches, keys, means, covariance }) => [
        id,
        new Block(league, matches, keys, new Gaussian(means, Float64Array.from(covariance))),
      ]),
    ),
  };
  const isWhole =
    data.blocks.every(
      ({ keys, means, covariance }) => means.length === keys.length && covariance.length === cell(keys.length, 0),
    ) &&
    data.teams.every(
      ({ block, competition }) =>
        state.competitions.has(competition) && state.blocks.get(block)?.find(averageKey(competition)) !== undefined,
    );
  if (!isWhole) throw new SportkitError("invalid-saved-fit", "This saved fit is damaged: its parts do not agree.");
  return { settings, state };
}

function shapeOf<Norms>(scale: Scale<Forecast, Norms>): SavedState<Norms> {
  const scalar = { mean: 0, variance: 0 };
  const { norms } = scale.start({ homeScore: 1, awayScore: 1 } as MatchInput);
  const counts = { lastDay: 0, matches: 0 };
  return {
    ...counts,
    nationalSigns: 0,
    pricedShare: 0,
    teams: [
      {
        ...counts,
        name: "",
        block: 0,
        competition: "",
        lead: 0,
        season: null,
        seenAt: 0,
        edge: 0,
        stature: 0,
        tempo: scalar,
        ground: scalar,
        trail: [0],
      },
    ],
    competitions: [{ ...counts, name: "", firstDay: 0, homeAdvantage: scalar, level: scalar, norms }],
    blocks: [{ id: 0, league: 0, matches: 0, keys: [""], means: [0], covariance: [0] }],
  };
}

function flatten(trail: Trail | undefined): number[] {
  const numbers: number[] = [];
  for (let point = trail; point; point = point.earlier) numbers.push(point.error, point.rating, point.day);
  return numbers.reverse();
}

function link(numbers: number[]): Trail | undefined {
  let earlier: Trail | undefined;
  for (let at = 0; at + 2 < numbers.length; at += 3)
    earlier = { day: numbers[at], rating: numbers[at + 1], error: numbers[at + 2], earlier };
  return earlier;
}
