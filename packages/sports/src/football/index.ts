import type { LeagueRules } from "@sportkit/core";
import { dynamic } from "@sportkit/ratings";
import type { Competition, Sport } from "../sport";

const TABLE: Pick<LeagueRules, "points" | "tiebreakers"> = {
  points: { win: 3, draw: 1, loss: 0 },
  tiebreakers: ["scoreDifference", "scored"],
};

/** As it has been since 1995-96. */
export const premierLeague: Competition = {
  id: "premier-league",
  name: "Premier League",
  labels: ["E0", "English Premier League", "EPL"],
  rules: { ...TABLE, topPlaces: 4, relegationPlaces: 3, meetings: 2, teams: 20 },
};

/** Association football. */
export const football: Sport<ReturnType<typeof dynamic>> = {
  id: "football",
  name: "Football",
  highestMeanScore: 10,
  defaultModel: dynamic,
  dynamicModel: dynamic,
  competitions: [premierLeague],
  typicalLeague: (teams: number): LeagueRules => ({
    ...TABLE,
    topPlaces: Math.min(4, Math.floor(teams / 2)),
    relegationPlaces: Math.min(3, Math.round(teams / 7)),
  }),
};
