import { expect, it } from "vitest";
import { dataPath, describeRealData } from "#test/real-data";
import { readMatches, readRankings } from "../node";

const path = (...parts) => dataPath("matches", ...parts);
const timed = (matches) => matches.filter(({ goals }) => goals);

describeRealData("other publishers", () => {
  it("accounts for every row of schochastics' 40 leagues", async () => {
    const { matches, sources } = await readMatches(path("schochastics", "results-2000-2019.tar.gz"));
    const skipped = sources.flatMap((source) => source.skipped).reduce((sum, { rows }) => sum + rows, 0);
    expect([matches.length + skipped, skipped]).toEqual([194_542, 16]);
    expect(new Set(matches.map(({ competition }) => competition)).size).toBe(40);
    expect(new Set(matches.flatMap(({ home, away }) => [home, away])).size).toBe(1329);
  });

  it("joins both layouts of goal times to football-data.co.uk's season", async () => {
    const reports = path("schochastics", "goals_time2-england-2013-2024.tar.gz");
    expect(timed((await readMatches(reports)).matches)).toHaveLength(4179);
    const { matches } = await readMatches([
      reports,
      path("schochastics", "goals_time"),
      path("football-data-co-uk", "2324", "E0.csv"),
    ]);
    const season = timed(matches).filter(({ season }) => season === "2023-24");
    expect(season).toHaveLength(380);
    for (const { goals, stats } of season) {
      const { home, away } = stats.halfTimeScore;
      expect(goals.filter(({ minute }) => minute <= 45)).toHaveLength(home + away);
    }
  });

  it("reads the folder of internationals, and knows every ranked team", async () => {
    const { matches } = await readMatches(path("international-results"));
    expect(matches).toHaveLength(48_095);
    const final = matches.find(({ date, home }) => date === "2022-12-18" && home === "Argentina");
    expect(final).toMatchObject({ homeScore: 3, awayScore: 3, neutral: true, decidedBy: "shoot-out" });
    expect(final.goals).toHaveLength(6);
    const teams = new Set(matches.flatMap(({ home, away }) => [home, away]));
    const rankings = await readRankings(path("fifa-ranking"));
    expect(rankings[0]).toEqual({ date: "1993-08-08", team: "Germany", rank: 1, rating: 0 });
    expect(rankings.filter(({ team }) => !teams.has(team))).toEqual([]);
  });
});
