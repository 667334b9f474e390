import { checkNumber } from "@sportkit/core";
import { MEAN_RULE, poissonLogPmf } from "./poisson";
import { tails } from "./tail";

export interface SkellamTerms {
  logPmf: number;
  /** The mean of the smaller of the two counts, given their difference. */
  smallerMean: number;
  /** The variance of either count, given their difference. */
  variance: number;
}

/**
 * ln P(X - Y = k) for independent Poisson counts X and Y (Skellam 1946), with the moments that give its derivatives.
 * It sums over the smaller count, outwards from the largest term and relative to it. The usual Bessel function
 * overflows at basketball scores; this cannot.
 */
export function skellamTerms(k: number, firstMean: number, secondMean: number): SkellamTerms {
  const product = checkNumber("firstMean", firstMean, MEAN_RULE) * checkNumber("secondMean", secondMean, MEAN_RULE);
  if (!Number.isSafeInteger(k)) return { logPmf: Number.NEGATIVE_INFINITY, smallerMean: 0, variance: 0 };
  const gap = Math.abs(k);
  const mode = Math.floor((Math.sqrt(gap * gap + 4 * product) - gap) / 2);

  let sum = 1;
  let first = 0;
  let second = 0;
  for (let step = 1; step >= -1; step -= 2) {
    let term = 1;
    for (let n = mode + step; n >= 0 && term > Number.EPSILON; n += step) {
      term *= step > 0 ? product / (n * (n + gap)) : ((n + 1) * (n + 1 + gap)) / product;
      sum += term;
      first += term * (n - mode);
      second += term * (n - mode) ** 2;
    }
  }
  const largest = poissonLogPmf(mode + Math.max(k, 0), firstMean) + poissonLogPmf(mode + Math.max(-k, 0), secondMean);
  const shift = first / sum;
  return { logPmf: largest + Math.log(sum), smallerMean: mode + shift, variance: second / sum - shift * shift };
}

/** ln P(X - Y = k) for independent Poisson counts with these means. */
export function skellamLogPmf(k: number, firstMean: number, secondMean: number): number {
  return skellamTerms(k, firstMean, secondMean).logPmf;
}

/** P(X - Y = k) for independent Poisson counts with these means. */
export function skellamPmf(k: number, firstMean: number, secondMean: number): number {
  return Math.exp(skellamLogPmf(k, firstMean, secondMean));
}

/** P(X - Y <= k). */
export function skellamCdf(k: number, firstMean: number, secondMean: number): number {
  return tails(k, firstMean - secondMean, (each) => skellamPmf(each, firstMean, secondMean)).lower;
}

/** P(X - Y > k), precise far into the tail. */
export function skellamSf(k: number, firstMean: number, secondMean: number): number {
  return tails(k, firstMean - secondMean, (each) => skellamPmf(each, firstMean, secondMean)).upper;
}
