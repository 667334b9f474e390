import { quote, SportkitError } from "../error";

/** Returns decimal odds (the return on a stake of 1, stake included) if they are valid. */
export function checkOdds(odds: number): number {
  if (Number.isFinite(odds) && odds > 1) return odds;
  throw new SportkitError("invalid-value", `Decimal odds must be above 1, not ${quote(odds)}.`, { value: odds });
}

/** American odds to decimal: +150 is 2.5, and -200 is 1.5. */
export function americanToDecimal(odds: number): number {
  if (Number.isFinite(odds) && Math.abs(odds) >= 100) return odds > 0 ? 1 + odds / 100 : 1 - 100 / odds;
  throw new SportkitError("invalid-value", `American odds are at least +100 or at most -100, not ${quote(odds)}.`, {
    value: odds,
  });
}

/** Decimal odds to American, unrounded. Evens is +100. */
export function decimalToAmerican(odds: number): number {
  const profit = checkOdds(odds) - 1;
  return profit >= 1 ? 100 * profit : -100 / profit;
}

/** Fractional odds to decimal: `"5/2"` is 3.5, and `"evens"` is 2. */
export function fractionalToDecimal(odds: string): number {
  if (/^\s*(evens?|evs)\s*$/i.test(odds)) return 2;
  const [, profit, stake] = /^\s*([\d.]+)\s*[/-]\s*([\d.]+)\s*$/.exec(odds) ?? [];
  if (Number(profit) > 0 && Number(stake) > 0) return 1 + Number(profit) / Number(stake);
  throw new SportkitError("invalid-value", `${quote(odds)} is not fractional odds like 5/2.`, { value: odds });
}

/** Decimal odds as the simplest fraction within 0.1% of the profit: 1.727 is `"8/11"`. */
export function decimalToFractional(odds: number): string {
  const profit = checkOdds(odds) - 1;
  for (let stake = Math.max(1, Math.floor(1 / profit)); ; stake++) {
    const winnings = Math.round(profit * stake);
    if (Math.abs(winnings / stake - profit) <= profit / 1000) return `${winnings}/${stake}`;
  }
}
