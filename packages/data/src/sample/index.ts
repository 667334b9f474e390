/// <reference path="./csv.d.ts" />
import results from "../../sample/premier-league.csv";
import { type MatchData, parseMatches } from "../matches/read";

/** The 1,520 Premier League results from 2013-14 to 2016-17. They are from OpenFootball, in the public domain. */
export async function premierLeagueSample(): Promise<MatchData> {
  return { ...(await parseMatches(results, { name: "premier-league.csv" })), sport: "football" };
}
