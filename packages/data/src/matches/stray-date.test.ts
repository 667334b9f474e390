import { expect, test } from "vitest";
import { sportkitError } from "#test/errors";
import { parseMatches } from "./read";

const madeUp = (...extra) =>
  ["date,home,away,hg,ag", ...Array.from({ length: 20 }, (_, day) => `2018-09-${day + 10},A,B,1,0`), ...extra].join(
    "\n",
  );

test("one result in a mistyped year stops the run", async () => {
  await expect(parseMatches(madeUp("2028-09-01,A,B,1,0"))).rejects.toThrow(
    sportkitError("invalid-value", /row 22, column date.*Check its year/),
  );
});

test("a league may return after years, and a fixture may be far ahead", async () => {
  expect((await parseMatches(madeUp("2028-09-01,A,B,1,0", "2028-09-01,C,D,1,0"))).matches).toHaveLength(22);
  expect((await parseMatches(madeUp("2028-09-01,A,B,,"))).fixtures).toHaveLength(1);
});
