import type { Forecast, MatchInput } from "@sportkit/core";
import type { Block } from "./block";
import type { Draft } from "./draft";
import { enter, makeRoom, newCompetition } from "./enter";
import type { Combination } from "./gaussian";
import { looksNational, type Profiles, profileOf, weightOf } from "./profile";
import { record } from "./record";
import { runningMean, type Scale } from "./scale";
import { observed } from "./state";
import { drifted } from "./transition";

/** A competition's average follows the teams of its last this many matches or so. */
const AVERAGE_MEMORY = 30;
/** Room for every national team, or for all the professional divisions of a country. */
const LARGEST_BLOCK = { nations: 400, clubs: 160 };
const PRICED_MEMORY = 50;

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

  const [homeBlock, awayBlock] = [match.home, match.away].map((team) => state.teams.get(team)?.block);
  makeRoom(draft, homeBlock, match, day, profile);
  if (awayBlock !== homeBlock) makeRoom(draft, awayBlock, match, day, profile);
  const blocks = draft.bringTogether(
    homeBlock,
    awayBlock,
    profile.national ? LARGEST_BLOCK.nations : LARGEST_BLOCK.clubs,
  );
  const home = enter(draft, match.home, blocks.home, match, occasion, competition, profile);
  const away = enter(draft, match.away, blocks.away, match, occasion, competition, profile);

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
    record(state, entrant, occasion, profile);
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
