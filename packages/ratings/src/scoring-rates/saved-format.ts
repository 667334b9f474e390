import type { Forecast, Saved } from "@sportkit/core";
import { TEAM_RECORD_SHAPE } from "../history/roster";
import { checkShape, readSaved } from "../saved";
import type { Estimation } from "./estimate";
import type { Estimates } from "./estimates";
import type { Family } from "./family";
import { RATE_DEFAULTS, type RateSettings } from "./settings";
import type { StandardErrors } from "./standard-errors";

const VERSION = 1;

/** JSON has no infinity, so a half-life of null means no decay. */
type SavedSettings = Omit<RateSettings, "halfLifeDays"> & { halfLifeDays: number | null };
type SavedData<Shape extends string> = Estimates<Shape> & { standardErrors: StandardErrors<Shape> | null };

export function toSaved<Shape extends string>(name: string, settings: RateSettings, fitted: Estimation<Shape>): Saved {
  const saved: Saved<SavedSettings, SavedData<Shape>> = {
    name,
    version: VERSION,
    settings: { ...settings, halfLifeDays: Number.isFinite(settings.halfLifeDays) ? settings.halfLifeDays : null },
    data: { ...fitted.estimates, standardErrors: fitted.standardErrors() ?? null },
  };
  return structuredClone(saved);
}

export function fromSaved<Shape extends string>(
  family: Family<Forecast, Shape>,
  saved: unknown,
): { settings: RateSettings; estimation: Estimation<Shape> } {
  const ability = { attack: 0, defence: 0 };
  const shape = Object.fromEntries(Object.keys(family.shape).map((name) => [name, 0])) as Record<Shape, number>;
  const { settings, data } = readSaved<Saved<SavedSettings, SavedData<Shape>>>(saved, {
    name: family.name,
    version: VERSION,
    settings: { ...RATE_DEFAULTS, halfLifeDays: null },
    data: {
      teams: [{ ...TEAM_RECORD_SHAPE, ...ability, baseRate: 0, newcomer: ability }],
      homeAdvantage: 0,
      shape,
      logLikelihood: 0,
      convergence: { converged: true, iterations: 0 },
      standardErrors: null,
    },
  });
  const { standardErrors, ...estimates } = data;
  if (standardErrors) {
    const expected: StandardErrors<Shape> = { homeAdvantage: 0, shape, teams: [{ team: "", rating: 0, ...ability }] };
    checkShape(standardErrors, expected, "fit.data.standardErrors");
  }
  return {
    settings: { ...settings, halfLifeDays: settings.halfLifeDays ?? Number.POSITIVE_INFINITY },
    estimation: {
      estimates,
      standardErrors: (): StandardErrors<Shape> | undefined => structuredClone(standardErrors ?? undefined),
    },
  };
}
