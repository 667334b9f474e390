import type { Forecast } from "@sportkit/core";
import { averageKey } from "./block";
import type { Entrant } from "./enter";
import type { Combination } from "./gaussian";
import type { Profile } from "./profile";
import { runningMean, type Scale } from "./scale";
import type { Competition, State } from "./state";
import type { Occasion } from "./transition";

const LONGEST_LEAD = 3;

/** Writes down where a team stands after its match. */
export function record<Norms>(
  state: State<Norms>,
  entrant: Entrant,
  occasion: Occasion,
  { level, norms }: Competition<Norms>,
  scale: Scale<Forecast, Norms>,
  profile: Profile,
): void {
  const { name, block, position, average, tempo, ground } = entrant;
  const past = state.teams.get(name);
  // One cup tie does not change a team's competition, but a new season in another one does.
  const isAtHome = past?.competition === occasion.competition;
  const stays = past && (isAtHome || (past.lead > 1 && past.season === (occasion.season ?? null)));
  const competition = stays ? past.competition : occasion.competition;
  const above: Combination = [
    [position, 1],
    [block.find(averageKey(competition)) ?? average, -1],
  ];
  const edge = block.belief.mean(above);
  const margin = scale.margin(edge, level.mean + tempo.mean, norms);
  const error = margin.slope * Math.sqrt(block.belief.variance(above));
  state.teams.set(name, {
    block: entrant.blockId,
    competition,
    lead: stays ? Math.min(past.lead + (isAtHome ? 1 : -1), LONGEST_LEAD) : 1,
    season: occasion.season ?? null,
    lastDay: occasion.day,
    matches: (past?.matches ?? 0) + 1,
    seenAt: state.competitions.get(competition)?.matches ?? 0,
    edge,
    stature: stays ? runningMean(past.stature, edge, past.matches + 1, profile.statureMemory) : edge,
    tempo,
    ground,
    trail: {
      day: occasion.day,
      rating: Math.round(1000 * margin.value) | 0,
      error: Math.round(1000 * error) | 0,
      earlier: past?.trail,
    },
  });
}
