import { expect, test } from "vitest";
import { sportkitError } from "#test/errors";
import { baseRates } from "../base-rates";
import { checkModel } from "./check-model";

const sound = baseRates();
const tilted = (home) => ({ probabilities: { home, draw: 0, away: 1 - home } });

/** The sound model, with each forecast changed by `fault`. */
const faulty = (fault) => ({
  ...sound,
  fit(matches) {
    const fit = sound.fit(matches);
    return { ...fit, predict: (fixture) => ({ ...fit.predict(fixture), ...fault(fixture, matches) }) };
  },
});

const everSeen = new Set();
const scored = (team, matches) =>
  matches.some((m) => (m.home === team && m.homeScore) || (m.away === team && m.awayScore));

test("a sound model passes, also when it is asynchronous", async () => {
  expect(await checkModel({ ...sound, fit: async (matches) => sound.fit(matches) })).toHaveLength(8);
});

test.each([
  ["valid probabilities", faulty(() => tilted(1.1))],
  ["valid probabilities", faulty(() => ({ margin: () => ({ min: 1, probabilities: [1] }) }))],
  ["input left unchanged", { ...sound, fit: (matches) => sound.fit(matches.reverse()) }],
  ["no leak", faulty((fixture) => (fixture.homeScore === undefined ? {} : tilted(1)))],
  [
    "no leak",
    {
      ...sound,
      fit(matches) {
        for (const { date } of matches) everSeen.add(date);
        return faulty(() => tilted(1 / everSeen.size)).fit(matches);
      },
    },
  ],
  ["row order", faulty((_, matches) => tilted(matches.findIndex(({ date }) => date > "2002") / 1000))],
  ["save and load", faulty(() => tilted(0.5))],
  ["unseen teams", faulty(() => ({ unseen: [] }))],
  ["tiny samples", faulty((_, matches) => (matches.length < 3 ? tilted(NaN) : {}))],
  ["a team that never scored", faulty(({ home }, matches) => (scored(home, matches) ? {} : tilted(0)))],
])("it catches a model that breaks: %s", async (rule, model) => {
  await expect(checkModel(model)).rejects.toThrow(sportkitError("invalid-model", `  ${rule}:`));
});
