import { checkNumber } from "@sportkit/core";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

export interface Random {
  /** Uniform from 0 up to, but not including, 1. */
  uniform(): number;
  /** A whole number from 0 up to, but not including, `count`. */
  below(count: number): number;
  /** 32 random bits, as a signed whole number. */
  bits(): number;
}

/** Random numbers that are the same on every machine for one seed, a whole number below 2^32. */
export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(checkNumber("seed", seed, { min: 0, max: 2 ** 32 - 1, whole: true }));
  // Without a jump, the first draw is almost 1 for every small seed.
  generator.jump();
  return {
    uniform: (): number => uniformFloat64(generator),
    below: (count: number): number => uniformInt(generator, 0, count - 1),
    bits: (): number => generator.next(),
  };
}

/** Draws an index with the given probabilities, which sum to 1. For many draws, build an `aliasTable`. */
export function sampleIndex(probabilities: readonly number[], random: Random): number {
  let left = random.uniform();
  for (let index = 0; index < probabilities.length - 1; index++) {
    left -= probabilities[index];
    if (left < 0) return index;
  }
  return probabilities.length - 1;
}
