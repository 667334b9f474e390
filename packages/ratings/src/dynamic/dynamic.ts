import type { Forecast, MatchInput, Model, PointsForecast, ScoreForecast } from "@sportkit/core";
import { checkSettings } from "../settings";
import { advance, type DynamicFit, dynamicFit } from "./fit";
import { GOAL_SCALE } from "./goal-scale";
import { MARGIN_SCALE } from "./margin-scale";
import { fromSaved } from "./saved-format";
import type { Scale } from "./scale";
import { DYNAMIC_DEFAULTS, DYNAMIC_RULES, type DynamicSettings } from "./settings";
import { emptyState } from "./state";

/**
 * A state-space model for low-scoring sports, in the line of Crowder et al. (2002): attack and defence change over time,
 * and a Kalman filter follows them. It learns from the scores, shots, expected goals and odds of past matches, as far as
 * they have them.
 */
export function dynamic(options: Partial<DynamicSettings> = {}): Model<DynamicFit<ScoreForecast>> {
  return dynamicModel(GOAL_SCALE, options);
}

/** The same filter for high-scoring sports, through a normal margin and total whose spread it learns. */
export function dynamicMargin(options: Partial<DynamicSettings> = {}): Model<DynamicFit<PointsForecast>> {
  return dynamicModel(MARGIN_SCALE, options);
}

function dynamicModel<F extends Forecast, Norms>(
  scale: Scale<F, Norms>,
  options: Partial<DynamicSettings>,
): Model<DynamicFit<F>> {
  const settings = checkSettings(options, DYNAMIC_DEFAULTS, DYNAMIC_RULES);
  return {
    name: scale.name,
    fit: (matches: readonly MatchInput[]): DynamicFit<F> =>
      dynamicFit(scale, settings, advance(emptyState<Norms>(), matches, scale, settings)),
    load(saved: unknown): DynamicFit<F> {
      const loaded = fromSaved(scale, saved);
      return dynamicFit(scale, checkSettings(loaded.settings, DYNAMIC_DEFAULTS, DYNAMIC_RULES), loaded.state);
    },
  };
}
