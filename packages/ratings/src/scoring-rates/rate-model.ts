import type { Forecast, MatchInput, Model } from "@sportkit/core";
import { estimate } from "./estimate";
import type { Family } from "./family";
import { type RateFit, rateFit } from "./rate-fit";
import { fromSaved } from "./saved-format";
import { checkRateSettings, type RateSettings } from "./settings";

/** The model of a family: each side scores at a rate set by its attack, the other's defence and the venue. */
export function rateModel<F extends Forecast, Shape extends string>(
  family: Family<F, Shape>,
  options: Partial<RateSettings>,
): Model<RateFit<F, Shape>> {
  const settings = checkRateSettings(options);
  return {
    name: family.name,
    fit: (matches: readonly MatchInput[]): RateFit<F, Shape> =>
      rateFit(family, settings, estimate(family, matches, settings)),
    load(saved: unknown): RateFit<F, Shape> {
      const loaded = fromSaved(family, saved);
      return rateFit(family, loaded.settings, loaded.estimation);
    },
  };
}
