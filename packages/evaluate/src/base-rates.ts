import {
  checkedDays,
  checkFixture,
  type Fit,
  type FixtureInput,
  type Forecast,
  type MatchInput,
  type Model,
  type Probabilities,
  type Result,
  resultOf,
  type Saved,
  SportkitError,
  wasContested,
} from "@sportkit/core";
import { isDistribution } from "./prediction";

interface BaseRates {
  probabilities: Probabilities;
  teams: string[];
}

const NAME = "base-rates";
const VERSION = 1;

/** The yardstick that any model should beat: every match gets the shares of home wins, draws and away wins so far. */
export function baseRates(): Model<Fit> {
  return {
    name: NAME,
    fit(matches: readonly MatchInput[]): Fit {
      checkedDays(matches);
      const played = matches.filter(wasContested);
      // One imagined match of each kind keeps every result possible.
      const share = (result: Result): number =>
        (played.filter((match) => resultOf(match) === result).length + 1) / (played.length + 3);
      const teams = new Set<string>();
      for (const { home, away } of played) teams.add(home).add(away);
      return baseRatesFit({
        probabilities: { home: share("home"), draw: share("draw"), away: share("away") },
        teams: [...teams].sort(),
      });
    },
    load(saved: unknown): Fit {
      const { name, version, data } = (saved ?? {}) as Partial<Saved<unknown, BaseRates>>;
      if (
        name === NAME &&
        version === VERSION &&
        Array.isArray(data?.teams) &&
        isDistribution({ ...data.probabilities })
      ) {
        return baseRatesFit(structuredClone(data));
      }
      throw new SportkitError("invalid-saved-fit", `This is not a ${NAME} fit of format version ${VERSION}.`);
    },
  };
}

function baseRatesFit(data: BaseRates): Fit {
  const known = new Set(data.teams);
  return {
    predict(fixture: FixtureInput): Forecast {
      checkFixture(fixture);
      const { home, draw, away } = data.probabilities;
      const even = (home + away) / 2;
      return {
        probabilities: fixture.neutral ? { home: even, draw, away: even } : { home, draw, away },
        unseen: [fixture.home, fixture.away].filter((team) => !known.has(team)),
      };
    },
    toJSON: (): Saved => structuredClone({ name: NAME, version: VERSION, settings: {}, data }),
  };
}
