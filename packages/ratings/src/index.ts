export { type DixonRobinsonFit, dixonRobinson } from "./dixon-robinson/dixon-robinson";
export type { Timing } from "./dixon-robinson/timing";
export { winProbabilities } from "./dixon-robinson/win-probabilities";
export { dynamic, dynamicMargin } from "./dynamic/dynamic";
export type { DynamicFit } from "./dynamic/fit";
export type { DynamicRating, RatingPoint } from "./dynamic/ratings";
export type { DynamicSettings } from "./dynamic/settings";
export { type EloFit, elo } from "./elo/elo";
export { type EloUpdateOptions, eloExpected, eloUpdate } from "./elo/formulae";
export type { EloSettings } from "./elo/settings";
export { bivariatePoisson, bivariatePoissonGrid } from "./families/bivariate-poisson";
export { dixonColes, dixonColesGrid } from "./families/dixon-coles";
export { negativeBinomial, negativeBinomialGrid } from "./families/negative-binomial";
export { poisson, poissonGrid } from "./families/poisson";
export { skellam } from "./families/skellam";
export { weibullCopula } from "./families/weibull-copula";
export { zeroInflatedPoisson, zeroInflatedPoissonGrid } from "./families/zero-inflated-poisson";
export {
  type HervertEscobarParameters,
  type HervertEscobarRating,
  hervertEscobar,
} from "./hervert-escobar/hervert-escobar";
export type { HervertEscobarSettings } from "./hervert-escobar/settings";
export { type ImpliedRates, impliedRates } from "./implied-rates";
export { type ParxFit, parx } from "./parx/parx";
export type { ParxCoefficients } from "./parx/recursion";
export type { ParxSettings } from "./parx/settings";
export type { Coefficient } from "./scoring-rates/covariates";
export type { Ability } from "./scoring-rates/estimates";
export type { AbilityRating, RateFit } from "./scoring-rates/rate-fit";
export type { CovariateNames, RateSettings } from "./scoring-rates/settings";
export type { StandardErrors } from "./scoring-rates/standard-errors";
export { bradleyTerry, type DavidsonParameters } from "./systems/bradley-terry";
export { type Glicko2Settings, glicko2 } from "./systems/glicko2";
export { type Glicko2Game, type Glicko2Rating, glicko2Update } from "./systems/glicko2-update";
export { colley, massey } from "./systems/least-squares";
export type { PairedSettings } from "./systems/paired";
export { type PiRating, type PiSettings, piRatings } from "./systems/pi-ratings";
export type { DatedRating } from "./systems/probit/dated-ratings";
export { fitOrderedProbit, type OrderedProbit } from "./systems/probit/fit-ordered-probit";
export type { ProbitLink, ProbitObservation } from "./systems/probit/link";
export { orderedProbit } from "./systems/probit/ordered-probit";
export type { OrderedProbitSettings } from "./systems/probit/settings";
export type { SystemFit } from "./systems/system-model";
