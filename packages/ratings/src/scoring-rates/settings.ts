import type { SettingRules } from "../settings";

export interface RateSettings {
  /** The age, counted back from the last match, at which a match counts half. `Infinity` turns decay off. */
  halfLifeDays: number;
  /** How hard estimates are pulled towards what is typical. 1 suits football, and 0 gives maximum likelihood. */
  shrinkage: number;
  /** How far below average a newcomer's attack and defence are each assumed to be, in log scoring rate. */
  newcomerDeficit: number;
}

export const RATE_DEFAULTS: RateSettings = { halfLifeDays: 320, shrinkage: 1, newcomerDeficit: 0.1 };

export const RATE_RULES: SettingRules<RateSettings> = {
  halfLifeDays: { min: 1, max: Infinity },
  shrinkage: { min: 0, max: 1e6 },
  newcomerDeficit: { min: -2, max: 2 },
};
