export { type AliasTable, aliasSlot, aliasTable } from "./alias-table";
export { type BootstrapOptions, bootstrap, type Interval } from "./bootstrap";
export { logFactorial } from "./distributions/log-factorial";
export { poissonCdf, poissonLogPmf, poissonPmf, poissonProbabilities, poissonSf } from "./distributions/poisson";
export * from "./distributions/skellam";
export { Design } from "./fitter/design";
export { type Convergence, type MaximizeOptions, type Maximum, maximizeLikelihood } from "./fitter/maximize";
export { type Derivatives, normalPrior, type Term } from "./fitter/term";
export { type Random, sampleIndex, seededRandom } from "./random";
