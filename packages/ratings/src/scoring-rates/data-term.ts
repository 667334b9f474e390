import { type Derivatives, Design, type Term } from "@sportkit/math";
import type { Column, Regressors } from "./covariates";
import { AWAY, FIRST_SHAPE, HOME, type PairingLikelihood } from "./family";
import type { Layout } from "./layout";
import type { Pairings } from "./pairings";

/** The likelihood of the scores. The fitter sees supremacy and level; a family sees the two log rates. */
export function dataTerm(
  pairings: Pairings,
  layout: Layout,
  likelihood: PairingLikelihood,
  regressors?: Regressors,
): Term {
  const width = FIRST_SHAPE + layout.shapes;
  const at = {
    homeRate: NaN,
    awayRate: NaN,
    logHomeRate: NaN,
    logAwayRate: NaN,
    shape: new Float64Array(layout.shapes),
  };
  const derivatives = { gradient: new Float64Array(width), information: new Float64Array(width * width) };
  return {
    design: pairingDesign(pairings, layout, regressors?.columns ?? []),
    width,
    evaluate(predictors: Float64Array, out: Derivatives): number {
      let logLikelihood = 0;
      for (let pairing = 0; pairing < pairings.count; pairing++) {
        const first = pairing * width;
        at.logHomeRate = predictors[first + 1] + predictors[first];
        at.logAwayRate = predictors[first + 1] - predictors[first];
        if (regressors) {
          at.logHomeRate += regressors.offsets.home[pairings.firstMatch[pairing]];
          at.logAwayRate += regressors.offsets.away[pairings.firstMatch[pairing]];
        }
        at.homeRate = Math.exp(at.logHomeRate);
        at.awayRate = Math.exp(at.logAwayRate);
        for (let shape = 0; shape < layout.shapes; shape++) at.shape[shape] = predictors[first + FIRST_SHAPE + shape];
        logLikelihood += likelihood(pairing, at, derivatives);
        moveDerivatives(derivatives, out, first);
      }
      return logLikelihood;
    },
  };
}

function pairingDesign(
  { count, home, away, neutral, firstMatch }: Pairings,
  layout: Layout,
  columns: Column[],
): Design {
  const design = new Design(count * (FIRST_SHAPE + layout.shapes), count * (6 + layout.shapes + 2 * columns.length));

  function addCovariates(match: number, awaySign: 1 | -1): void {
    for (let index = 0; index < columns.length; index++) {
      design.add(layout.coefficient(index), (columns[index].home[match] + awaySign * columns[index].away[match]) / 2);
    }
  }

  for (let pairing = 0; pairing < count; pairing++) {
    if (!neutral[pairing]) design.add(layout.homeAdvantage, 0.5);
    addCovariates(firstMatch[pairing], -1);
    design.add(layout.strength(home[pairing])).add(layout.strength(away[pairing]), -1).endRow();
    addCovariates(firstMatch[pairing], 1);
    design.add(layout.baseRate).add(layout.tempo(home[pairing])).add(layout.tempo(away[pairing])).endRow();
    for (let shape = 0; shape < layout.shapes; shape++) design.add(layout.shape(shape)).endRow();
  }
  return design;
}

/** Turns derivatives in the log rates into ones in supremacy and level, stores them, and clears `from`. */
function moveDerivatives(from: Derivatives, to: Derivatives, first: number): void {
  const { gradient, information } = from;
  const width = gradient.length;
  rotate(gradient, HOME, AWAY);
  for (let row = 0; row < width; row++) rotate(information, row * width + HOME, row * width + AWAY);
  for (let column = 0; column < width; column++) rotate(information, HOME * width + column, AWAY * width + column);
  for (let row = 0; row < width; row++) {
    to.gradient[first + row] = gradient[row];
    gradient[row] = 0;
  }
  for (let cell = 0; cell < information.length; cell++) {
    to.information[first * width + cell] = information[cell];
    information[cell] = 0;
  }
}

function rotate(values: Float64Array, home: number, away: number): void {
  const difference = values[home] - values[away];
  values[away] += values[home];
  values[home] = difference;
}
