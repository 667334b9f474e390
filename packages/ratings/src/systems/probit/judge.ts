import type { FixtureInput, Side } from "@sportkit/core";
import { homeLead, type Judge, type Judgement, type Skill } from "../system";
import { type ProbitLink, probitProbabilities } from "./link";

/** The two numbers whose difference the link sees. */
export type Strengths<Own> = (skills: Side<Own>, neutral?: boolean) => Side<number>;

export function plainRatings({ home, away }: Side<Skill>): Side<number> {
  return { home: home.rating, away: away.rating };
}

export function probitJudgement(link: ProbitLink, fixture: FixtureInput, { home, away }: Side<number>): Judgement {
  const scaled = { home: link.slope * home, away: link.slope * away };
  const lead = homeLead("standard deviations", fixture, scaled, link.homeAdvantage);
  return { probabilities: probitProbabilities(lead.total, link.drawMargin), reasons: [lead] };
}

export function probitJudge<Own extends Skill>(link: ProbitLink, strengths: Strengths<Own> = plainRatings): Judge<Own> {
  return (fixture: FixtureInput, skills: Side<Own>): Judgement =>
    probitJudgement(link, fixture, strengths(skills, fixture.neutral));
}
