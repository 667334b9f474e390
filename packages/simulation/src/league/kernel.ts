import { LIMITS } from "@sportkit/core";
import { aliasSlot, type Random } from "@sportkit/math";
import type { CompiledFixture } from "./compile";
import { MOST_OUTCOMES } from "./outcomes";
import { LEVELS, NORMAL_POOL } from "./shocks";

/** Even, and not a power of two, which would make every team's keys compete for the same cache lines. */
export const BLOCK_RUNS = 2088;

/** The steps of a season, each taken for a whole block of seasons at once. Every `seed` is 32 random bits. */
export interface Kernel {
  startSeasons(team: number, key: number, seedA: number, seedB: number): void;
  loadFixture(fixture: CompiledFixture): void;
  playFixture(fixture: CompiledFixture, seedA: number, seedB: number, seedC: number): void;
  /** Draws every team's shock in every season, from picks out of `pool`. */
  drawShocks(factor: number[][], pool: number[], random: Random): void;
  playShockedFixture(fixture: CompiledFixture, seed: number): void;
  compareTeams(first: number, second: number): void;
  countPlaces(team: number, runs: number, counts: Float64Array): void;
}

/**
 * The hot loops, which work in arrays of their own. If this is called only once, V8 compiles the arrays' addresses and
 * lengths into the code, which is over twice as fast as passing arrays in. Nothing is kept between blocks.
 */
export function createKernel(): Kernel {
  // Bundlers turn top-level constants into variables, which V8 would read again on every pass.
  const block = BLOCK_RUNS;
  const slotOf = aliasSlot;
  const keys = new Float64Array(LIMITS.leagueTeams * block);
  const places = new Int32Array(LIMITS.leagueTeams * block);
  const lastLevel = LEVELS - 1;
  const shocks = new Float64Array(LIMITS.leagueTeams * block);
  const thresholds = new Int32Array(LEVELS * MOST_OUTCOMES);
  const homeKeys = new Float64Array(2 * LEVELS * MOST_OUTCOMES);
  const awayKeys = new Float64Array(2 * LEVELS * MOST_OUTCOMES);

  return {
    /** Adds a random fraction, too small to outweigh any tiebreaker, to settle the ties that they leave. */
    startSeasons(team: number, key: number, seedA: number, seedB: number): void {
      for (let run = 0; run < block; run++) {
        keys[team * block + run] = key + ((Math.imul(seedA, run) + seedB) | 0) * 2 ** -33;
        places[team * block + run] = 0;
      }
    },

    loadFixture(fixture: CompiledFixture): void {
      thresholds.set(fixture.thresholds);
      homeKeys.set(fixture.homeKeys);
      awayKeys.set(fixture.awayKeys);
    },

    /** Draws with the sfc32 generator, which fits in registers. Two seasons a pass let their memory reads overlap. */
    playFixture(fixture: CompiledFixture, seedA: number, seedB: number, seedC: number): void {
      const columns = fixture.columns | 0;
      const home = (fixture.home * block) | 0;
      const away = (fixture.away * block) | 0;
      for (let run = 0, a = seedA | 0, b = seedB | 0, c = seedC | 0; run < block; run += 2) {
        const bits = (a + b + run) | 0;
        a = b ^ (b >>> 9);
        b = (c + (c << 3)) | 0;
        c = (((c << 21) | (c >>> 11)) + bits) | 0;
        const slot = slotOf(thresholds, columns, bits, 0);
        const homeKey = keys[(home + run) | 0] + homeKeys[slot];
        const awayKey = keys[(away + run) | 0] + awayKeys[slot];

        const nextBits = (a + b + run + 1) | 0;
        a = b ^ (b >>> 9);
        b = (c + (c << 3)) | 0;
        c = (((c << 21) | (c >>> 11)) + nextBits) | 0;
        const nextSlot = slotOf(thresholds, columns, nextBits, 0);
        const nextHomeKey = keys[(home + run + 1) | 0] + homeKeys[nextSlot];
        const nextAwayKey = keys[(away + run + 1) | 0] + awayKeys[nextSlot];

        keys[(home + run) | 0] = homeKey;
        keys[(away + run) | 0] = awayKey;
        keys[(home + run + 1) | 0] = nextHomeKey;
        keys[(away + run + 1) | 0] = nextAwayKey;
      }
    },

    drawShocks(factor: number[][], pool: number[], random: Random): void {
      for (let at = 0; at < factor.length * block; at++) shocks[at] = pool[(random.bits() >>> 8) % NORMAL_POOL];
      // From the last team back, so that each reads only picks that are still unmixed.
      for (let team = factor.length - 1; team >= 0; team--) {
        const row = factor[team];
        for (let run = 0; run < block; run++) {
          let sum = 0;
          for (let other = 0; other <= team; other++) sum += row[other] * shocks[other * block + run];
          shocks[team * block + run] = sum;
        }
      }
    },

    /** Draws with the SplitMix32 generator, from the table of the level nearest to the gap between the teams' shocks. */
    playShockedFixture(fixture: CompiledFixture, seed: number): void {
      const columns = fixture.columns | 0;
      const home = (fixture.home * block) | 0;
      const away = (fixture.away * block) | 0;
      for (let run = 0, counter = seed | 0; run < block; run++) {
        counter = (counter + 0x9e3779b9) | 0;
        let bits = Math.imul(counter ^ (counter >>> 16), 0x21f0aaad);
        bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
        const nearest = (shocks[(home + run) | 0] - shocks[(away + run) | 0] + (lastLevel + 1) / 2) | 0;
        const level = Math.min(Math.max(nearest, 0), lastLevel);
        const slot = slotOf(thresholds, columns, bits ^ (bits >>> 15), Math.imul(level, columns));
        keys[(home + run) | 0] += homeKeys[slot];
        keys[(away + run) | 0] += awayKeys[slot];
      }
    },

    /** A team's place is the number of teams above it. Counting has no branches to mispredict, unlike sorting. */
    compareTeams(first: number, second: number): void {
      const start = (first * block) | 0;
      const gap = ((second - first) * block) | 0;
      for (let at = start, end = (start + block) | 0; at < end; at++) {
        const below = +(keys[at] < keys[(at + gap) | 0]);
        places[at] += below;
        places[(at + gap) | 0] += below ^ 1;
      }
    },

    countPlaces(team: number, runs: number, counts: Float64Array): void {
      for (let run = 0; run < runs; run++) counts[places[team * block + run]]++;
    },
  };
}
