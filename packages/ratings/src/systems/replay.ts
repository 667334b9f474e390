import type { MatchInput, Side } from "@sportkit/core";
import { absenceTest } from "../history/absence";
import type { History } from "../history/history";
import { fadeSkill } from "./fade";
import type { Strengths } from "./probit/judge";
import { fitLink, type ProbitLink, type ProbitObservation, spreadOf } from "./probit/link";
import { linkStart, observe } from "./probit/observations";
import type { Learned, Skill } from "./system";

/** A system that moves two teams' skills after each match. */
export interface UpdateRule<Own> {
  ratingUnit: string;
  /** Where the first teams start. */
  founder: Own;
  newcomer: Own;
  strengths: Strengths<Own>;
  /** `idleDays` is how long each side has gone without a match. */
  update(skills: Side<Own>, match: MatchInput, idleDays: Side<number>): Side<Own>;
}

/** Plays through the matches in order, and fits the link to the strengths as they stood before each. */
export function replayWithLink<Own extends Skill>(history: History, rule: UpdateRule<Own>): Learned<Own, ProbitLink> {
  const { teams, matches, day, home, away } = history;
  const { ratingUnit, founder, newcomer } = rule;
  const isLongAbsence = absenceTest(history);
  const skills = teams.map(() => founder);
  const lastMatch = new Int32Array(teams.length).fill(-1);
  const idleDays = (team: number, at: number): number => (lastMatch[team] < 0 ? 0 : day[at] - day[lastMatch[team]]);

  function skillAt(team: number, at: number): Own {
    if (!isLongAbsence(Math.max(lastMatch[team], 0), at)) return skills[team];
    return lastMatch[team] < 0 ? newcomer : fadeSkill(skills[team], newcomer, idleDays(team, at));
  }

  const observations: ProbitObservation[] = [];
  const first = linkStart(history);
  matches.forEach((match, at) => {
    const before = { home: skillAt(home[at], at), away: skillAt(away[at], at) };
    if (at >= first) {
      const strengths = rule.strengths(before, match.neutral);
      observations.push(observe(match, strengths.home - strengths.away));
    }
    const after = rule.update(before, match, { home: idleDays(home[at], at), away: idleDays(away[at], at) });
    skills[home[at]] = after.home;
    skills[away[at]] = after.away;
    lastMatch[home[at]] = at;
    lastMatch[away[at]] = at;
  });
  const spread = spreadOf(
    [...skills, newcomer].map((skill) => rule.strengths({ home: skill, away: founder }, true).home),
  );
  return { ratingUnit, skills, newcomer, parameters: fitLink(observations, spread) };
}
