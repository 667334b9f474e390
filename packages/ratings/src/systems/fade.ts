import { LONG_ABSENCE_DAYS } from "../history/absence";
import type { Skill } from "./system";

const HALF_LIFE_DAYS = 365.25;

/** A skill after a long absence. Each further year away takes every number in it halfway to a newcomer's. */
export function fadeSkill<Own extends Skill>(skill: Own, newcomer: Own, daysAway: number): Own {
  const kept = 0.5 ** ((daysAway - LONG_ABSENCE_DAYS) / HALF_LIFE_DAYS);
  const faded = Object.entries(newcomer).map(([name, start]) => [
    name,
    start + kept * (Number(skill[name as keyof Own]) - start),
  ]);
  return Object.fromEntries(faded);
}
