import { type FixtureInput, type Probabilities, type Result, resultOf } from "@sportkit/core";
import type { History } from "../history/history";

/** The weighted results of all the matches between two teams, on any ground. `first` is first in the alphabet. */
export interface Meetings {
  first: string;
  second: string;
  wins: number;
  draws: number;
  losses: number;
}

export const MEETINGS_SHAPE: Meetings = { first: "", second: "", wins: 0, draws: 0, losses: 0 };

export function countMeetings({ teams, matches, home, away }: History): Meetings[] {
  const pairs = new Map<number, Meetings>();
  matches.forEach((match, at) => {
    const first = Math.min(home[at], away[at]);
    const second = Math.max(home[at], away[at]);
    const key = first * teams.length + second;
    const pair = pairs.get(key) ?? { ...MEETINGS_SHAPE, first: teams[first], second: teams[second] };
    const result = resultOf(match);
    const firstSide: Result = first === home[at] ? "home" : "away";
    pair[result === "draw" ? "draws" : result === firstSide ? "wins" : "losses"] += match.weight ?? 1;
    pairs.set(key, pair);
  });
  return [...pairs.values()];
}

/** Returns a function that counts the past meetings which each side of a fixture won. */
export function meetingFinder(meetings: readonly Meetings[]): (fixture: FixtureInput) => Probabilities | undefined {
  const byPair = new Map(meetings.map((pair) => [JSON.stringify([pair.first, pair.second]), pair]));
  return ({ home, away }: FixtureInput): Probabilities | undefined => {
    const pair = byPair.get(JSON.stringify([home, away].sort()));
    if (!pair) return undefined;
    const { first, wins, draws, losses } = pair;
    return first === home ? { home: wins, draw: draws, away: losses } : { home: losses, draw: draws, away: wins };
  };
}
