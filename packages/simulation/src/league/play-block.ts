import { aliasSlot, type Random } from "@sportkit/math";
import type { CompiledFixture, CompiledLeague } from "./compile";

/**
 * Plays `runs` seasons, and adds each team's final place to `placeCounts[team * teams + place]`. Fixtures are the outer
 * loop, so that one fixture's table stays in the cache while it is played in every season of the block.
 */
export function playBlock(
  { startKeys, fixtures }: CompiledLeague,
  runs: number,
  random: Random,
  placeCounts: Float64Array,
): void {
  const bits = new Int32Array(runs);
  const keys = startKeys.map((start) => {
    random.fill(bits);
    return withLots(start, bits);
  });
  for (const fixture of fixtures) {
    random.fill(bits);
    playFixture(fixture, bits, keys[fixture.home], keys[fixture.away]);
  }

  const places = keys.map(() => new Int32Array(runs));
  for (let team = 0; team < keys.length; team++) {
    for (let other = team + 1; other < keys.length; other++)
      compare(keys[team], keys[other], places[team], places[other]);
    for (let run = 0; run < runs; run++) placeCounts[team * keys.length + places[team][run]]++;
  }
}

/** A random fraction too small to outweigh any tiebreaker settles the ties that they leave. */
function withLots(start: number, bits: Int32Array): Float64Array {
  const keys = new Float64Array(bits.length);
  for (let run = 0; run < bits.length; run++) keys[run] = start + bits[run] / 2 ** 33;
  return keys;
}

function playFixture(fixture: CompiledFixture, bits: Int32Array, home: Float64Array, away: Float64Array): void {
  const { thresholds, homeKeys, awayKeys } = fixture;
  for (let run = 0; run < bits.length; run++) {
    const slot = aliasSlot(thresholds, bits[run]);
    home[run] += homeKeys[slot];
    away[run] += awayKeys[slot];
  }
}

/** A team's place is the number of teams above it. Counting has no branches to mispredict, unlike sorting. */
function compare(first: Float64Array, second: Float64Array, firstPlace: Int32Array, secondPlace: Int32Array): void {
  for (let run = 0; run < first.length; run++) {
    const below = +(first[run] < second[run]);
    firstPlace[run] += below;
    secondPlace[run] += 1 - below;
  }
}
