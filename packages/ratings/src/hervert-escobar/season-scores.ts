import type { MatchInput } from "@sportkit/core";
import { absenceTest } from "../history/absence";
import type { History } from "../history/history";
import { marginOf } from "../systems/results";
import type { HervertEscobarSettings } from "./settings";

/** One team's season so far. */
interface Season {
  firstMatch: number;
  lastMatch: number;
  competitions: Set<string | undefined>;
  /** A veteran's previous score, and otherwise what is assumed of a new team. */
  previous: number;
  veteran: boolean;
  total: number;
  played: number;
}

/** Three points for a win and one for a draw average this much when about a quarter of matches are drawn. */
const AVERAGE_SCORE = 1.37;
const UNLABELLED_SEASON_DAYS = 365;

export function newcomerScore({ newcomerDeficit }: HervertEscobarSettings): number {
  return AVERAGE_SCORE - newcomerDeficit;
}

/** Each team's points plus goal difference per match in its latest season, blended with its score before that. */
export function seasonScores(history: History, settings: HervertEscobarSettings): number[] {
  const { teams, matches, day, home, away } = history;
  const isLongAbsence = absenceTest(history);
  const seasons: Season[] = new Array(teams.length);

  function scoreOf({ previous, veteran, total, played }: Season): number {
    const current = (total + settings.priorMatches * previous) / (played + settings.priorMatches);
    return veteran ? settings.carryOver * previous + (1 - settings.carryOver) * current : current;
  }

  function seasonAt(last: Season | undefined, at: number): Season {
    const begin = (previous: number, veteran: boolean): Season => ({
      firstMatch: at,
      lastMatch: at,
      competitions: new Set(),
      previous,
      veteran,
      total: 0,
      played: 0,
    });
    if (isLongAbsence(last?.lastMatch ?? 0, at)) return begin(newcomerScore(settings), false);
    if (!last) return begin(AVERAGE_SCORE, false);
    const { season, competition } = matches[at];
    const lastSeason = matches[last.lastMatch].season;
    if (!season || !lastSeason) {
      return day[at] - day[last.firstMatch] < UNLABELLED_SEASON_DAYS ? last : begin(scoreOf(last), true);
    }
    if (season === lastSeason) return last;
    // Points won in another division say little about this one.
    return last.competitions.has(competition) ? begin(scoreOf(last), true) : begin(newcomerScore(settings), false);
  }

  function record(team: number, at: number, margin: number, { weight = 1, competition }: MatchInput): void {
    const season = seasonAt(seasons[team], at);
    season.lastMatch = at;
    season.competitions.add(competition);
    season.total += weight * ((margin > 0 ? 3 : margin < 0 ? 0 : 1) + margin);
    season.played += weight;
    seasons[team] = season;
  }

  matches.forEach((match, at) => {
    record(home[at], at, marginOf(match), match);
    record(away[at], at, -marginOf(match), match);
  });
  return seasons.map(scoreOf);
}
