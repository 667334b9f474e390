/**
 * P(K <= k) and P(K > k) for a distribution on whole numbers with one peak near `mean`. The smaller tail is summed
 * outwards from k, so it keeps its relative precision however small it is.
 */
export function tails(k: number, mean: number, pmf: (k: number) => number): { lower: number; upper: number } {
  if (k < mean) {
    const lower = sumOutwards(Math.floor(k), -1, pmf);
    return { lower, upper: 1 - lower };
  }
  const upper = sumOutwards(Math.floor(k) + 1, 1, pmf);
  return { lower: 1 - upper, upper };
}

function sumOutwards(from: number, step: number, pmf: (k: number) => number): number {
  let sum = 0;
  for (let k = from; ; k += step) {
    const term = pmf(k);
    sum += term;
    if (!(term > sum * Number.EPSILON)) return Math.min(sum, 1);
  }
}
