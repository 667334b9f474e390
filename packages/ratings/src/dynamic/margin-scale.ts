import {
  type Caveats,
  forecastFromMargin,
  type MatchInput,
  marketProbabilities,
  meanOfPmf,
  type Pmf,
  type PointsForecast,
  type Price,
  resultOf,
} from "@sportkit/core";
import { MARGIN_CLUBS, MARGIN_MARKET, MARGIN_NATIONS } from "./margin-constants";
import { type Expectation, type Reading, runningMean, type Scale } from "./scale";
import type { Scalar } from "./state";

export interface MarginNorms {
  matches: number;
  /** Of a margin about what was expected. */
  variance: number;
  /** Of a total, as a share of what was expected. */
  totalVariance: number;
  /** Draws seen, and how many a normal margin would have given. Overtime makes the first far smaller. */
  draws: number;
  expectedDraws: number;
}

const MEMORY = 1000;
/** What the first guess at a variance is worth, in matches. */
const FIRST_GUESS = 3;
/** A logistic curve this steep is within 0.01 of the normal one. */
const LOGISTIC_SLOPE = 1.7;

/** For high-scoring sports: supremacy is the expected margin in standard deviations, and level the log of the expected total. */
export const MARGIN_SCALE: Scale<PointsForecast, MarginNorms> = {
  name: "dynamic-margin",
  clubs: MARGIN_CLUBS,
  pricedClubs: MARGIN_CLUBS,
  nations: MARGIN_NATIONS,
  quantities: ["margin, in standard deviations", "log of the total"],

  start({ homeScore, awayScore }: MatchInput): { level: number; norms: MarginNorms } {
    const total = Math.max(homeScore + awayScore, 2);
    // Points come in lumps, so they vary about three times as much as a Poisson count would.
    const norms = { matches: FIRST_GUESS, variance: 3 * total, totalVariance: 3 / total, draws: 0.5, expectedDraws: 1 };
    return { level: Math.log(total), norms };
  },

  read(match: MatchInput, { supremacy, level }: Expectation, norms: MarginNorms): Reading<MarginNorms> {
    const spread = Math.sqrt(norms.variance);
    const margin = (match.homeScore - match.awayScore) / spread;
    const excess = Math.min((match.homeScore + match.awayScore) / Math.exp(level.mean) - 1, 3);
    const matches = norms.matches + 1;
    const squaredError = (margin - supremacy.mean) ** 2 / (1 + supremacy.variance);
    const totalLine = prices(match).find((price) => price.market === "total")?.line;
    return {
      supremacy: blended(marketSupremacy(match, spread), MARGIN_MARKET.noise, { mean: margin, variance: 1 }),
      level: blended(Math.log(totalLine ?? Number.NaN), MARGIN_MARKET.levelNoise, {
        mean: level.mean + excess,
        variance: norms.totalVariance,
      }),
      norms: {
        matches,
        variance: Math.max(runningMean(norms.variance, squaredError * norms.variance, matches, MEMORY), 0.25),
        totalVariance: Math.max(runningMean(norms.totalVariance, excess ** 2, matches, MEMORY), 1e-4),
        draws: norms.draws + (resultOf(match) === "draw" ? 1 : 0),
        expectedDraws: norms.expectedDraws + Math.exp(-(supremacy.mean ** 2) / 2) / (spread * Math.sqrt(2 * Math.PI)),
      },
    };
  },

  forecast({ supremacy, level }: Expectation, norms: MarginNorms, caveats: Caveats): PointsForecast {
    const spread = Math.sqrt(norms.variance);
    const margin = (): Pmf =>
      wholeNormal(
        supremacy.mean * spread,
        spread * Math.sqrt(1 + supremacy.variance),
        -Infinity,
        norms.draws / norms.expectedDraws,
      );
    const points = Math.exp(level.mean);
    const total = (): Pmf =>
      wholeNormal(points, Math.max(points * Math.sqrt(norms.totalVariance + level.variance), 0.5), 0, 1);
    const forecast = forecastFromMargin(margin, caveats);
    const sum = meanOfPmf(total());
    return {
      ...forecast,
      expected: { home: (sum + forecast.expectedMargin) / 2, away: (sum - forecast.expectedMargin) / 2 },
      total,
    };
  },

  tilt: ({ variance }: MarginNorms): number => 1 / Math.sqrt(variance),

  margin: (supremacy: number, _level: number, { variance }: MarginNorms): { value: number; slope: number } => ({
    value: supremacy * Math.sqrt(variance),
    slope: Math.sqrt(variance),
  }),
};

function prices({ odds }: MatchInput): Price[] {
  return [...(odds?.closing ?? []), ...(odds?.opening ?? [])];
}

/** From the handicap line, or else from the chance of winning. `NaN` if there is neither. */
function marketSupremacy(match: MatchInput, spread: number): number {
  const line = prices(match).find((price) => price.market === "handicap")?.line;
  if (line !== undefined) return -line / spread;
  const chance = marketProbabilities(match)?.probabilities;
  return chance ? Math.log(chance.home / chance.away) / LOGISTIC_SLOPE : Number.NaN;
}

/** The market's view moved a little towards the result or, where the market gave none, the result. */
function blended(market: number, noise: number, result: Scalar): Scalar {
  if (!Number.isFinite(market)) return result;
  return { mean: market + MARGIN_MARKET.resultShare * (result.mean - market), variance: noise ** 2 };
}

const REACH = 7;

/** A normal curve on the whole numbers from `lowest`, with the chance of 0 multiplied by `zeroFactor`. */
function wholeNormal(mean: number, spread: number, lowest: number, zeroFactor: number): Pmf {
  const min = Math.max(Math.floor(mean - REACH * spread), lowest);
  const heights = Array.from(
    { length: Math.ceil(mean + REACH * spread) - min + 1 },
    (_, index) => Math.exp(-(((min + index - mean) / spread) ** 2) / 2) * (min + index === 0 ? zeroFactor : 1),
  );
  const area = heights.reduce((sum, height) => sum + height, 0);
  return { min, probabilities: heights.map((height) => height / area) };
}
