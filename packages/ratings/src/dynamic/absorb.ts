import type { Forecast, MatchInput } from "@sportkit/core";
import { averageKey, type Block, teamKey, teamOf } from "./block";
import type { Draft } from "./draft";
import type { Combination } from "./gaussian";
import { competitionOf, looksNational, type Profile, type Profiles, profileOf, weightOf } from "./profile";
import { runningMean, type Scale } from "./scale";
import { type Competition, observed, type Scalar, type State, type Team } from "./state";
import { arrival, drifted, isAbsent, isFounding, type Occasion, passage } from "./transition";

/** How far apart two competitions may be before any match links them, as a multiple of the spread within one. */
const COMPETITION_SPREAD = 1.5;
/** A competition's average follows the teams of its last this many matches or so. */
const AVERAGE_MEMORY = 30;
const PRICED_MEMORY = 50;
const LONGEST_LEAD = 3;

/** One side of a match, brought up to date. */
interface Entrant {
  name: string;
  blockId: number;
  block: Block;
  position: number;
  average: number;
  tempo: Scalar;
  ground: Scalar;
}

/** Takes one match into the draft: moves both teams forward to its day, and then learns from what it showed. */
export function absorb<Norms>(
  draft: Draft<Norms>,
  match: MatchInput,
  day: number,
  scale: Scale<Forecast, Norms>,
  profiles: Profiles,
): void {
  const { state } = draft;
  if (looksNational(state, match, day)) state.nationalSigns++;
  state.pricedShare = runningMean(state.pricedShare, match.odds ? 1 : 0, state.matches + 1, PRICED_MEMORY);
  const profile = profileOf(state, profiles);
  const occasion = { day, season: match.season, competition: profile.national ? "" : (match.competition ?? "") };
  const known = state.competitions.get(occasion.competition);
  const competition = known ? drifted(known, day, profile) : newCompetition(state, match, day, scale, profile);

  const blocks = draft.bringTogether(state.teams.get(match.home)?.block, state.teams.get(match.away)?.block);
  makeRoom(draft, match, blocks.home, day, profile);
  const isFounder = isFounding(competition, day);
  const home = enter(draft, match.home, blocks.home, match, occasion, isFounder, profile);
  const away = enter(draft, match.away, blocks.away, match, occasion, isFounder, profile);

  const parts: [Block, Combination][] =
    home.block === away.block
      ? [
          [
            home.block,
            [
              [home.position, 1],
              [away.position, -1],
            ],
          ],
        ]
      : [
          [home.block, [[home.position, 1]]],
          [away.block, [[away.position, -1]]],
        ];
  const venue = match.neutral ? 0 : 1;
  const supremacy = {
    mean: venue * (competition.homeAdvantage.mean + home.ground.mean),
    variance: venue * (competition.homeAdvantage.variance + home.ground.variance),
  };
  for (const [{ belief }, part] of parts) {
    supremacy.mean += belief.mean(part);
    supremacy.variance += belief.variance(part);
  }
  const level = {
    mean: competition.level.mean + home.tempo.mean + away.tempo.mean,
    variance: competition.level.variance + home.tempo.variance + away.tempo.variance,
  };

  const reading = scale.read(match, { supremacy, level }, competition.norms);
  const weight = weightOf(match, profile);
  const [error, noise] = [
    reading.supremacy.mean - supremacy.mean,
    supremacy.variance + reading.supremacy.variance / weight,
  ];
  const [levelError, levelNoise] = [reading.level.mean - level.mean, level.variance + reading.level.variance / weight];
  for (const [block, part] of parts) {
    block.belief.observe(part, error, noise);
    block.matches++;
  }
  const updated = {
    ...competition,
    matches: competition.matches + 1,
    homeAdvantage: observed(competition.homeAdvantage, venue, error, noise),
    level: observed(competition.level, 1, levelError, levelNoise),
    norms: reading.norms,
  };
  state.competitions.set(occasion.competition, updated);
  home.ground = observed(home.ground, venue, error, noise);
  for (const entrant of [home, away]) {
    entrant.tempo = observed(entrant.tempo, 1, levelError, levelNoise);
    record(state, entrant, occasion, updated, scale, profile);
    const share = 1 / (2 * AVERAGE_MEMORY);
    entrant.block.belief.assign(
      entrant.average,
      [
        [entrant.average, 1 - share],
        [entrant.position, share],
      ],
      0,
      0,
    );
  }
  state.lastDay = day;
  state.matches++;
}

/** It starts out like the one that its teams come from, if they come from any. */
function newCompetition<Norms>(
  state: State<Norms>,
  match: MatchInput,
  day: number,
  scale: Scale<Forecast, Norms>,
  profile: Profile,
): Competition<Norms> {
  const isKnown = state.teams.has(match.home) || state.teams.has(match.away);
  const template = isKnown ? state.competitions.get(competitionOf(state, match, profile)) : undefined;
  const { level, norms } = template ? { level: template.level.mean, norms: template.norms } : scale.start(match);
  return {
    firstDay: day,
    lastDay: day,
    matches: 0,
    homeAdvantage: {
      mean: template?.homeAdvantage.mean ?? profile.homeAdvantage,
      variance: profile.homeAdvantageSpread ** 2,
    },
    level: { mean: level, variance: profile.levelSpread ** 2 },
    norms,
  };
}

/** Before a block grows, it drops its long-absent teams, so that its size follows the teams that are playing. */
function makeRoom(draft: Draft<unknown>, { home, away }: MatchInput, id: number, day: number, profile: Profile): void {
  const { state } = draft;
  const block = draft.block(id);
  if (block.find(teamKey(home)) !== undefined && block.find(teamKey(away)) !== undefined) return;
  block.keepOnly((key) => {
    const name = teamOf(key);
    return name === undefined || !isAbsent(state, state.teams.get(name) as Team, day, profile);
  });
}

function enter(
  draft: Draft<unknown>,
  name: string,
  blockId: number,
  match: MatchInput,
  occasion: Occasion,
  isFounder: boolean,
  profile: Profile,
): Entrant {
  const block = draft.block(blockId);
  const average = averageIn(block, occasion.competition, match, profile);
  const past = draft.state.teams.get(name);
  const isFollowed =
    past && block.find(teamKey(name)) !== undefined && !isAbsent(draft.state, past, occasion.day, profile);
  const { keep, shift, noise, tempo, ground } = isFollowed
    ? passage(past, occasion, profile)
    : arrival(past, isFounder, occasion.day, profile);
  const position = block.findOrAdd(teamKey(name));
  block.belief.assign(
    position,
    keep === 1
      ? [[position, 1]]
      : [
          [position, keep],
          [average, 1 - keep],
        ],
    shift,
    noise,
  );
  return { name, blockId, block, position, average, tempo, ground };
}

/** The position of a competition's average. One that is new to the block starts at the teams that bring it there. */
function averageIn(block: Block, competition: string, { home, away }: MatchInput, profile: Profile): number {
  const known = block.find(averageKey(competition));
  if (known !== undefined) return known;
  const locals = [home, away].map((name) => block.find(teamKey(name))).filter((position) => position !== undefined);
  const average = block.findOrAdd(averageKey(competition));
  const noise = locals.length > 0 ? 0 : (COMPETITION_SPREAD * profile.founderSpread) ** 2;
  block.belief.assign(
    average,
    locals.map((position) => [position, 1 / locals.length]),
    0,
    noise,
  );
  return average;
}

function record<Norms>(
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
