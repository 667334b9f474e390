import type { Forecast, MatchInput, Model } from "@sportkit/core";
import { checkSettings } from "../settings";
import { estimate } from "./estimate";
import type { Family } from "./family";
import { type RateFit, rateFit } from "./rate-fit";
import { fromSaved } from "./saved-format";
import { RATE_DEFAULTS, RATE_RULES, type RateSettings } from "./settings";

/** The model of a family: each side scores at a rate set by its attack, the other's defence and the venue. */
export function rateModel<F extends Forecast, Shape extends string>(
  family: Family<F, Shape>,
  options: Partial<RateSettings>,
): Model<RateFit<F, Shape>> {
  const settings = checkSettings(options, RATE_DEFAULTS, RATE_RULES);
  return {
    name: family.name,
    fit: (matches: readonly MatchInput[]): RateFit<F, Shape> =>
      rateFit(family, settings, estimate(family, matches, settings)),
    load(saved: unknown): RateFit<F, Shape> {
      const loaded = fromSaved(family, saved);
      return rateFit(family, checkSettings(loaded.settings, RATE_DEFAULTS, RATE_RULES), loaded.estimation);
    },
  };
}
