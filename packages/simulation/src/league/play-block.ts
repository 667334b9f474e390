import type { Random } from "@sportkit/math";
import type { CompiledLeague } from "./compile";
import { createKernel, type Kernel } from "./kernel";
import { normalPool } from "./shocks";

let kernel: Kernel | undefined;

/**
 * Plays up to `BLOCK_RUNS` seasons, and counts each team's final place in `placeCounts[team * teams + place]`. Fixtures
 * are the outer loop, so that a fixture's table stays in the cache while it is played in every season.
 */
export function playBlock(league: CompiledLeague, runs: number, random: Random, placeCounts: Float64Array): void {
  kernel ??= createKernel();
  const teams = league.startKeys.length;
  for (let team = 0; team < teams; team++)
    kernel.startSeasons(team, league.startKeys[team], random.bits(), random.bits());
  if (league.shocks) kernel.drawShocks(league.shocks.factor, normalPool(random), random);
  for (const fixture of league.fixtures) {
    kernel.loadFixture(fixture);
    if (league.shocks) kernel.playShockedFixture(fixture, random.bits());
    else kernel.playFixture(fixture, random.bits(), random.bits(), random.bits());
  }
  for (let team = 0; team < teams; team++) {
    for (let other = team + 1; other < teams; other++) kernel.compareTeams(team, other);
    kernel.countPlaces(team, runs, placeCounts.subarray(team * teams));
  }
}
