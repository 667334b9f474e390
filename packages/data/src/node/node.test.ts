import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, describe, expect, it } from "vitest";
import { CSV, csv, failure, HEADER, MATCHES, ROWS } from "../test-support/tables";
import { readAliases, readMatches } from "./index";

const root = mkdtempSync(join(tmpdir(), "sportkit-data-"));
afterAll(() => rmSync(root, { recursive: true }));

function write(name, content) {
  const path = join(root, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

describe("readMatches", () => {
  it("reads the tables of a folder, and nothing else", async () => {
    write("league/A.CSV", csv([HEADER, ROWS[0]]));
    write("league/later/b.csv.gz", gzipSync(csv([HEADER, ...ROWS.slice(1)])));
    for (const name of ["README.txt", "notes.txt", "logo.png", ".cache/c.csv", "~$open.xlsx"])
      write(`league/${name}`, "Hi");
    symlinkSync(join(root, "league"), join(root, "league/later/loop"), "junction");
    const { matches, sources, notes } = await readMatches(join(root, "league"));
    expect([matches, sources.length, notes]).toEqual([MATCHES, 2, [expect.stringMatching(/Skipped .*notes\.txt/)]]);
  });

  it("reads a named file whatever it is called, and counts it once", async () => {
    const path = write("results.dat", CSV);
    expect((await readMatches([path, path])).matches).toEqual(MATCHES);
  });

  it.each([
    [join(root, "absent.csv"), /absent\.csv: There is no such file/],
    [dirname(write("photos/a.png", "")), /photos: There is no CSV/],
    [dirname(write("prose/a.txt", "Hi")), /No table was found/],
    [write("empty.csv", ""), /empty\.csv: This file is empty/],
    [[], /at least one/],
  ])("says what is wrong with a path (%#)", async (path, message) => {
    expect((await failure(readMatches(path))).message).toMatch(message);
  });
});

describe("readAliases", () => {
  it.each([
    "alias,name\nAsh,Ashby\n__proto__,Brook",
    "Name;Alias\nAshby;Ash\nBrook;__proto__",
    "Ash,Ashby\n__proto__,Brook",
    '{"Ash": "Ashby", "__proto__": "Brook"}',
    '[{"alias": "Ash", "name": "Ashby"}, {"alias": "__proto__", "name": "Brook"}]',
  ])("reads %j", async (text) => {
    expect([...(await readAliases(write("aliases", text)))].join(" ")).toBe("Ash,Ashby __proto__,Brook");
  });

  it.each([
    ["alias,name\nAsh,", /row 2, column name/],
    ["Ash,Ashby\nash,Ashford", /alias of both/],
    ["Ash", /two columns/],
    ["Ash,Ashby,Town\nElm,Elmton", /row 1/],
  ])("refuses %j", async (text, message) => {
    expect((await failure(readAliases(write("aliases", text)))).message).toMatch(message);
  });
});
