/** One value of a count: the chance of anything lower, and its own chance. */
export interface Slice {
  below: number;
  chance: number;
}

/**
 * The joint chance of two values whose distributions are joined by Frank's copula. `kappa` is 0 for independence, and
 * positive where they rise together. The usual four corners are merged into one logarithm, so that no precision is lost
 * in the tails.
 */
export function frankCopulaChance(first: Slice, second: Slice, kappa: number): number {
  if (Math.abs(kappa) < Number.EPSILON) return first.chance * second.chance;
  const whole = Math.expm1(-kappa);
  const firstStart = Math.expm1(-kappa * first.below);
  const secondStart = Math.expm1(-kappa * second.below);
  const firstRise = (1 + firstStart) * Math.expm1(-kappa * first.chance);
  const secondRise = (1 + secondStart) * Math.expm1(-kappa * second.chance);
  const corners = (whole + firstStart * (secondStart + secondRise)) * (whole + secondStart * (firstStart + firstRise));
  return -Math.log1p((whole * firstRise * secondRise) / corners) / kappa;
}
