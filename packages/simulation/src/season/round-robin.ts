import { checkLimit, type Fixture, LIMITS, type PreMatch } from "@sportkit/core";
import { PairCounts } from "./pair-counts";

/** The fixtures still needed for every pair of teams to meet `meetings` times, with home matches shared evenly. */
export function pairingsLeft(teams: readonly string[], arranged: readonly PreMatch[], meetings = 2): Fixture[] {
  checkLimit((teams.length * (teams.length - 1) * meetings) / 2, LIMITS.scheduledMatches, "matches in the round robin");
  const counts = new PairCounts(arranged);
  const fixtures: Fixture[] = [];
  teams.forEach((first, index) => {
    teams.slice(index + 1).forEach((second, gap) => {
      while (counts.met(first, second) < meetings) {
        const lead = counts.hosted(first, second) - counts.hosted(second, first);
        const firstHosts = lead === 0 ? gap % 2 === 0 : lead < 0;
        const fixture = firstHosts ? { home: first, away: second } : { home: second, away: first };
        counts.add(fixture);
        fixtures.push(fixture);
      }
    });
  });
  return fixtures;
}
