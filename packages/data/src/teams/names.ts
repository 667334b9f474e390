import { compareText } from "@sportkit/core";
import { plainSigns, tidy } from "../table/text";

/** What the spellings of one name share: all but their case, spaces and Unicode form. */
export function nameKey(name: string): string {
  return plainSigns(tidy(name)).replace(/[‘’]/g, "'").replaceAll(" ", "").toUpperCase().toLowerCase();
}

/** The spelling to show for each key: one in mixed case if there is any, and then the most used. */
export function displayNames(uses: ReadonlyMap<string, number>): Map<string, string> {
  const isMixed = (name: string): number => Number(name !== name.toLowerCase() && name !== name.toUpperCase());
  const worstFirst = [...uses].sort(
    ([a, usesOfA], [b, usesOfB]) => isMixed(a) - isMixed(b) || usesOfA - usesOfB || compareText(b, a),
  );
  return new Map(worstFirst.map(([name]) => [nameKey(name), name]));
}

export function countUse(uses: Map<string, number>, name: string, times: number = 1): void {
  uses.set(name, (uses.get(name) ?? 0) + times);
}
