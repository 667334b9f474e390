import { type FixtureInput, type Goal, type InPlay, type Probabilities, toFixture } from "@sportkit/core";
import { checkedGoals } from "./goal-times";
import { MINUTES } from "./timing";

/** The chances of each result at kick-off and after each of the 90 minutes. Goals in extra time are left out. */
export function winProbabilities(
  fit: InPlay,
  match: FixtureInput & { goals?: readonly Goal[] },
): (Probabilities & { minute: number })[] {
  const goals = checkedGoals(match.goals as readonly Goal[]);
  const fixture = toFixture(match);
  return Array.from({ length: MINUTES + 1 }, (_, minute) => {
    const scored = (side: Goal["side"]): number =>
      goals.filter((goal) => goal.side === side && goal.minute <= minute).length;
    const state = { minute, homeScore: scored("home"), awayScore: scored("away") };
    return { minute, ...fit.predictFrom(fixture, state).probabilities };
  });
}
