import type { LeagueRules, Model } from "@sportkit/core";
import type { DynamicSettings } from "@sportkit/ratings";

export interface Competition {
  /** In kebab case, as `--competition` takes it. */
  id: string;
  name: string;
  /** What data files call it, besides its name. */
  labels: readonly string[];
  rules: LeagueRules;
}

/** All that sportkit knows about one sport. No other package holds a sport's rules. */
export interface Sport<M extends Model = Model> {
  id: string;
  name: string;
  /** Above this mean score for a side, the matches are of some other sport. */
  highestMeanScore: number;
  /** The model to use when the user names none. */
  defaultModel(): M;
  /** The state-space model that suits its scores, with any of its settings. */
  dynamicModel(settings?: Partial<DynamicSettings>): M;
  competitions: readonly Competition[];
  /** The usual rules for a league of this size that is not among `competitions`. */
  typicalLeague(teams: number): LeagueRules;
}

/** The competition with this id, name or label, whatever its letter case. */
export function findCompetition(sport: Sport, label: string | undefined): Competition | undefined {
  const wanted = label?.toLowerCase();
  return sport.competitions.find(({ id, name, labels }) =>
    [id, name, ...labels].some((each) => each.toLowerCase() === wanted),
  );
}
