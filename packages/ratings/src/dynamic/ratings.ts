import { dayToDate, type Forecast, type TeamRating } from "@sportkit/core";
import { rankTeams } from "../history/roster";
import type { Ability } from "../scoring-rates/estimates";
import { averageKey, type Block, teamKey } from "./block";
import type { Profile } from "./profile";
import type { Scale } from "./scale";
import type { Competition, State, Team } from "./state";
import { arrival, isAbsent } from "./transition";

/** `rating` is the margin by which the team is expected to beat an average team of its group on neutral ground. */
export interface DynamicRating extends TeamRating, Ability {
  standardError: number;
}

/** A team's expected margin against an average team of its competition after one match, with a 95% interval. */
export interface RatingPoint {
  team: string;
  date: string;
  rating: number;
  low: number;
  high: number;
}

export function currentRatings<Norms>(
  state: State<Norms>,
  scale: Scale<Forecast, Norms>,
  profile: Profile,
): DynamicRating[] {
  const busiest = [...state.blocks.values()].sort((a, b) => b.matches - a.matches);
  const groups = new Map<number, { number: number; strength: number; tempo: number }>();
  const rows = [...state.teams.keys()].sort().map((name) => {
    const team = state.teams.get(name) as Team;
    const own = state.blocks.get(team.block) as Block;
    // A scrap of a league is rated with the rest of its competition.
    const home = own.isEstablished
      ? own
      : (busiest.find((block) => block.find(averageKey(team.competition)) !== undefined) as Block);
    const active = !isAbsent(state, team, state.lastDay, profile);
    const { edge, variance } = edgeOf(name, team, own, active, state.lastDay, profile);
    const strength = edge + home.belief.means[home.find(averageKey(team.competition)) as number];
    return { ...team, team: name, league: home.league, active, strength, variance };
  });
  const byLeague = new Map(busiest.map(({ league }) => [league, [] as typeof rows]));
  for (const row of rows) byLeague.get(row.league)?.push(row);
  for (const [league, members] of byLeague) {
    if (members.length === 0) continue;
    const peers = members.some(({ active }) => active) ? members.filter(({ active }) => active) : members;
    const mean = (of: (row: (typeof rows)[number]) => number): number =>
      peers.reduce((sum, row) => sum + of(row), 0) / peers.length;
    groups.set(league, {
      number: groups.size + 1,
      strength: mean((row) => row.strength),
      tempo: mean((row) => row.tempo.mean),
    });
  }

  const records = rows.map((row) => ({ ...row, group: groups.get(row.league)?.number ?? 1 }));
  return rankTeams(records, (row) => {
    const average = groups.get(row.league) ?? { strength: 0, tempo: 0 };
    const { level, norms } = state.competitions.get(row.competition) as Competition<Norms>;
    const [strength, tempo] = [row.strength - average.strength, row.tempo.mean - average.tempo];
    const { value, slope } = scale.margin(strength, level.mean + row.tempo.mean + average.tempo, norms);
    return {
      rating: value,
      attack: strength + tempo,
      defence: strength - tempo,
      standardError: slope * Math.sqrt(row.variance),
    };
  });
}

function edgeOf(
  name: string,
  team: Team,
  block: Block,
  active: boolean,
  day: number,
  profile: Profile,
): { edge: number; variance: number } {
  const position = block.find(teamKey(name));
  if (!active || position === undefined) {
    const { shift, noise } = arrival(team, false, day, profile);
    return { edge: shift, variance: noise };
  }
  const above = [
    [position, 1],
    [block.find(averageKey(team.competition)) as number, -1],
  ] as const;
  return { edge: block.belief.mean(above), variance: block.belief.variance(above) };
}

const Z_95 = 1.96;

export function ratingHistory(name: string, team: Team): RatingPoint[] {
  const points: RatingPoint[] = [];
  for (let point = team.trail; point; point = point.earlier) {
    const [rating, reach] = [point.rating / 1000, (Z_95 * point.error) / 1000];
    points.push({ team: name, date: dayToDate(point.day), rating, low: rating - reach, high: rating + reach });
  }
  return points.reverse();
}
