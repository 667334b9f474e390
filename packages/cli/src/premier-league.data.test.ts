import { readFileSync } from "node:fs";
import { readMatches } from "@sportkit/data/node";
import { teamsOf } from "@sportkit/simulation";
import { expect, test } from "vitest";
import { refusalOf, rowsOf, scratchFolder } from "#test/cli";
import { describeRealData, seasonFile, seasonFiles } from "#test/real-data";

const file = scratchFolder();
const linesOf = (path) => readFileSync(path, "utf8").trim().split(/\r?\n/);

describeRealData("the command line on the Premier League", () => {
  test("Dixon-Coles forecasts all of 2013-19 with an RPS of at most 0.1965, and does not beat the market", async () => {
    const period = ["--from", "2013-08-01", "--to", "2019-06-30"];
    const [model, market] = await rowsOf("backtest", ...seasonFiles(1993, 2023), ...period, "--model", "dixon-coles");
    expect([model.matches, market.matches, market.model]).toEqual([2280, 2280, "bookmaker"]);
    expect(model.rps).toBeLessThanOrEqual(0.1965);
    expect(model.gap_low).toBeGreaterThan(0);
    expect(market.rps).toBeCloseTo(0.1913, 3);
  });

  const cuts = [2012, 2016, 2019, 2023].flatMap((year) => [0, 8, 15, 200].map((played) => [year, played]));
  test.each(cuts)("in %d cut after %d matches, no promoted team is missing or near-certain", async (year, played) => {
    const earlier = seasonFiles(year - 3, year - 1);
    const files = [
      ...earlier,
      file(
        "cut.csv",
        linesOf(seasonFile(year))
          .slice(0, played + 1)
          .join("\n"),
      ),
    ];
    const teamsIn = async (paths) => teamsOf((await readMatches(paths)).matches);
    const [teams, before] = [await teamsIn(seasonFile(year)), await teamsIn(earlier.at(-1))];
    const promoted = teams.filter((team) => !before.includes(team));

    const declared = ["--teams", teams.join(), ...promoted.flatMap((team) => ["--new-team", team])];
    if (played < 10) expect(await refusalOf("simulate", ...files)).toContain("--teams");
    const rows = await rowsOf("simulate", ...files, "--runs", "5000", ...(played < 10 ? declared : []));
    expect(rows.map(({ team }) => team).sort()).toEqual(teams);
    expect(rows.reduce((sum, row) => sum + row.played, 0)).toBe(2 * played);
    for (const row of rows.filter(({ team }) => promoted.includes(team))) {
      expect(row.p_title).toBeLessThan(0.05);
      // By mid-season a team can really be all but down, as Sheffield United were in 2023-24 with 9 points.
      if (played < 200) expect(row.p_relegation).toBeLessThan(0.9);
      else expect(row.p_relegation).toBeLessThan(row.points < 10 ? 1 : 0.99);
    }
  });

  test("results, statistics and odds from a day on change no forecast as of that day, nor does the order of the rows", async () => {
    const [header, ...rows] = linesOf(seasonFile(2018));
    const later = rows.findIndex((row) => row.includes("01/01/2019"));
    const changed = rows.map((row, index) =>
      index < later ? row : [...row.split(",").slice(0, 4), ...rows[0].split(",").slice(4)].join(),
    );
    const altered = file("altered.csv", [header, ...changed.reverse()].join("\n"));
    for (const command of ["rate", "table", "predict", "simulate"]) {
      const asOf = (...paths) => rowsOf(command, ...paths, "--as-of", "2019-01-01");
      expect(await asOf(altered, seasonFile(2017))).toEqual(await asOf(seasonFile(2017), seasonFile(2018)));
    }
  });

  test("2011-12 is won on goal difference, and 2023-24 has its deductions", async () => {
    const [city, united] = await rowsOf("simulate", seasonFile(2011));
    expect([city.team, city.p_title, city.points, united.points]).toEqual(["Man City", 1, 89, 89]);
    const table = await rowsOf("table", seasonFile(2023), "--deduct", "Everton=8", "--deduct", "Nott'm Forest=4");
    expect([table[14], table[16]]).toMatchObject([
      { team: "Everton", points: 40 },
      { team: "Nott'm Forest", points: 32 },
    ]);
  });
});
