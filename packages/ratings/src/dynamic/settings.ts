import type { Forecast } from "@sportkit/core";
import type { SettingRules } from "../settings";
import type { Profile, Profiles } from "./profile";
import type { Dynamics, Scale } from "./scale";

export interface DynamicSettings {
  /** Multiplies how fast strengths are assumed to change. 0 holds them still. */
  changeRate: number;
  /** Whether to learn from the odds of past matches. */
  useOdds: boolean;
  /** Whether to learn from shots and expected goals. */
  useStats: boolean;
  /** Whether the teams are national ones. If it is not given, it is told from the matches. */
  national?: boolean;
}

export const DYNAMIC_DEFAULTS: DynamicSettings = { changeRate: 1, useOdds: true, useStats: true };

export const DYNAMIC_RULES: SettingRules<DynamicSettings> = {
  changeRate: { min: 0, max: 10 },
  useOdds: "boolean",
  useStats: "boolean",
  national: "boolean",
};

export function profilesOf(
  { clubs, pricedClubs, nations }: Pick<Scale<Forecast, unknown>, "clubs" | "pricedClubs" | "nations">,
  settings: DynamicSettings,
): Profiles {
  const { changeRate: rate } = settings;
  const scaled = (usual: Dynamics, national: boolean): Profile => ({
    ...usual,
    national,
    drift: rate * usual.drift,
    matchDrift: rate * usual.matchDrift,
    seasonDrift: rate * usual.seasonDrift,
    moveDrift: rate * usual.moveDrift,
    formFade: Math.min(rate, 1) * usual.formFade,
    seasonFormFade: Math.min(rate, 1) * usual.seasonFormFade,
    seasonRegression: Math.min(rate, 1) * usual.seasonRegression,
    moveRegression: Math.min(rate, 1) * usual.moveRegression,
  });
  return {
    clubs: scaled(clubs, false),
    pricedClubs: scaled(pricedClubs, false),
    nations: scaled(nations, true),
    national: settings.national,
  };
}
