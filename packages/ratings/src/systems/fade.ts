import { fadeTowards } from "../history/absence";
import type { Skill } from "./system";

/** A skill after a long absence. Every number in it fades alike. */
export function fadeSkill<Own extends Skill>(skill: Own, newcomer: Own, daysAway: number): Own {
  const faded = Object.entries(newcomer).map(([name, start]) => [
    name,
    fadeTowards(start, Number(skill[name as keyof Own]), daysAway),
  ]);
  return Object.fromEntries(faded);
}
