import { describe, expect, it } from "vitest";
import { parseMatches } from "../index";
import { CSV, csv, failure, HEADER, MATCHES, matchesOf, ROWS } from "../test-support/tables";

// Made-up results throughout.
const MATCH = { date: "2024-08-17", home: "A", away: "B", homeScore: 3, awayScore: 1 };

describe("headers", () => {
  it.each([
    "date,home_team,away_team,home_score,away_score\n2024-08-17,A,B,3,1",
    " MATCH DATE ,Team 1,Team 2,Score 1,Score 2\n2024-08-17,A,B,3,1",
    "Date,Host,Guest,Result\n2024-08-17,A,B,3-1",
    "Date,Home,Goals,Goals,Away\n2024-08-17,A,3,1,B",
    "Date,Visitor,PTS,Home,PTS\n2024-08-17,B,1,A,3",
    "Date,Home,Away,Result,Score,Home points,Away points\n2024-08-17,A,B,H,3-1,3,0",
    "Game,Date,Home,Away,HG,AG,Result\n117,2024-08-17,A,B,3,1,H",
    'Date, Home, Away, Score\n2024-08-17, "A", "B", 3-1',
  ])("are recognised in %j", async (text) => {
    expect(await matchesOf(text)).toEqual([MATCH]);
  });

  it("can be mapped by name or by position", async () => {
    const text = csv([["Day", "Us", "Them", "For", ""], ...ROWS]);
    expect((await failure(parseMatches(text))).message).toMatch(/--columns date=Day.*"Day", "Us"/);
    const columns = { date: "day", home: "Us", away: "Them", homeScore: "For", awayScore: "#5" };
    expect(await matchesOf(text, { columns })).toEqual(MATCHES);
  });

  it("must exist if mapped, and be one of a kind if not", async () => {
    expect((await failure(parseMatches(CSV, { columns: { date: "Replayed" } }))).message).toContain('"Replayed"');
    const twice = "Date,Home,Away,Score,Date\n2024-08-17,A,B,3-1,2024-08-24";
    expect((await failure(parseMatches(twice))).message).toContain("--columns date=#1");
    expect(await matchesOf(twice, { columns: { date: "#1" } })).toEqual([MATCH]);
  });
});

describe("optional columns", () => {
  const header = `${HEADER},Season,Division,Round,Venue,Neutral,Weight,Game,Home odds,Draw odds,Away odds,Home xG,Away xG`;
  const text = `${header}\n2024-08-17,A,B,3,1,2024/25,North,1,Park,yes,0.5,2,1.9,3.5,4.2,1.7,0.4`;
  const context = {
    season: "2024-25",
    competition: "North",
    round: "1",
    venue: "Park",
    neutral: true,
    weight: 0.5,
    game: 2,
  };

  it("are read", async () => {
    const odds = { opening: [{ market: "result", bookmaker: "Bookmaker", home: 1.9, draw: 3.5, away: 4.2 }] };
    expect(await matchesOf(text)).toEqual([{ ...MATCH, ...context, odds, stats: { xg: { home: 1.7, away: 0.4 } } }]);
    expect(await matchesOf(text, { details: false })).toEqual([{ ...MATCH, ...context }]);
  });

  it("lose their bad values, counted in one note", async () => {
    const { matches, notes } = await parseMatches(`${header}\n2024-08-17,A,B,3,1,,,,,perhaps,-1,,0,3.5,4.2,1.7,`);
    expect(matches).toEqual([MATCH]);
    expect(notes).toEqual([expect.stringContaining("4 bad or incomplete")]);
  });
});

describe("rows", () => {
  it("of an amateur league's sheet are sorted out", async () => {
    const data = await parseMatches(
      [
        "Sunday League 2024",
        "Date,Home Team,Score,Away Team",
        "18/08/2024,Ashby,2-1,Brook",
        "18/08/2024,Carrow,,BYE",
        "25/08/2024,Brook,P-P,Carrow",
        "TBC,Carrow,v,Ashby",
        ",Brook,,Ashby",
        "04/05/2025,TBC,,TBC",
      ].join("\n"),
      { name: "league.csv" },
    );
    expect(data.fixtures).toEqual([
      { date: "2024-08-25", home: "Brook", away: "Carrow" },
      { home: "Brook", away: "Ashby" },
      { home: "Carrow", away: "Ashby" },
    ]);
    expect(data.sources).toEqual([
      {
        file: "league.csv",
        provider: "generic",
        format: "csv",
        columns: { date: "Date", home: "Home Team", away: "Away Team", score: "Score" },
        dateFormat: "day-month-year",
        matches: 1,
        fixtures: 3,
        skipped: [
          { reason: "a bye", rows: 1 },
          { reason: "a fixture whose teams are not known yet", rows: 1 },
        ],
      },
    ]);
  });

  it("with bad cells are all listed at once", async () => {
    const rows = [
      "2024-02-30,A,B,1,0",
      "",
      "2024-08-17,,B,1,0",
      ",A,B,1,0",
      "2024-08-17,,,1,0",
      "soon,A,B",
      "2024-08-17,A,a,1,0",
    ];
    const { problems } = await failure(parseMatches([HEADER, ...rows].join("\n")));
    const places = problems.map(({ place }) => `${place.row} ${place.column}`);
    expect(places).toEqual(["2 Date", "4 Home", "5 Date", "6 Home", "6 Away", "7 Date", "8 Away"]);
    const many = await failure(parseMatches(CSV + "never,A,B,1,0\n".repeat(30)));
    expect([many.problems.length, many.message.split("\n")[0]]).toEqual([
      20,
      "30 values cannot be read. The first 20:",
    ]);
  });

  it("may be absent", async () => {
    const data = await parseMatches(`${HEADER}\n`);
    expect(data).toMatchObject({ matches: [], sources: [{ matches: 0 }], notes: [expect.stringContaining("no rows")] });
  });

  it("of a fixtures file need only teams, and lose their scores", async () => {
    const options = { fixturesOnly: true };
    expect((await parseMatches("Home,Away\nA,B", options)).fixtures).toEqual([{ home: "A", away: "B" }]);
    const { matches, fixtures } = await parseMatches(CSV, options);
    expect([matches, fixtures]).toEqual([[], MATCHES.map(({ date, home, away }) => ({ date, home, away }))]);
  });
});
