import type { History } from "./history";

/** Each match's own weight, halved for every `halfLifeDays` before the last match. */
export function decayedWeights({ matches, day }: History, halfLifeDays: number): Float64Array {
  const weights = new Float64Array(matches.length);
  const lastDay = day[day.length - 1];
  let decay = 1;
  for (let index = 0; index < matches.length; index++) {
    if (index === 0 || day[index] !== day[index - 1])
      decay = Math.exp(((day[index] - lastDay) * Math.LN2) / halfLifeDays);
    weights[index] = decay * (matches[index].weight ?? 1);
  }
  return weights;
}
