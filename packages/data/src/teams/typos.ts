import { quote } from "@sportkit/core";
import { firstFew } from "../table/text";
import { nameKey } from "./names";

const MOST_USES_OF_A_TYPO = 2;
const SHORTEST_NAME = 4;
const LONGEST_NAME = 60;

/**
 * A note on rare names that are a letter or two from a common one. Two names are that close if dropping at most one
 * letter from each makes them equal, which an index finds without comparing every pair.
 */
export function typoNotes(uses: ReadonlyMap<string, number>): string[] {
  const names = [...uses.keys()].filter(({ length }) => length >= SHORTEST_NAME && length <= LONGEST_NAME).sort();
  const isRare = (name: string): boolean => (uses.get(name) as number) <= MOST_USES_OF_A_TYPO;
  const [rare, common] = [names.filter(isRare), names.filter((name) => !isRare(name))];
  if (rare.length === 0 || common.length === 0) return [];

  const commonByForm = new Map<string, string>();
  for (const name of common) for (const form of shortenedForms(name)) commonByForm.set(form, name);
  const suspects = rare.flatMap((name) => {
    const near = shortenedForms(name).map((form) => commonByForm.get(form));
    const meant = near.find((other) => other !== undefined && squadMark(other) === squadMark(name));
    return meant ? [`${quote(name)} for ${quote(meant)}`] : [];
  });
  if (suspects.length === 0) return [];
  return [`These may be typos, but count as separate teams: ${firstFew(suspects)}. Correct them, or use --aliases.`];
}

function shortenedForms(name: string): string[] {
  const key = nameKey(name);
  return [key, ...Array.from({ length: key.length }, (_, index) => key.slice(0, index) + key.slice(index + 1))];
}

/** What tells a club's teams apart on purpose: Rovers B, Rovers II, Rovers U21. */
function squadMark(name: string): string {
  return name.match(/\d+| ([A-Z]|[IVX]+)$/g)?.join() ?? "";
}
