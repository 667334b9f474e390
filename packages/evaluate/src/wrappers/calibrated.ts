import type { Fit, FixtureInput, Forecast, MatchInput, Model, Saved } from "@sportkit/core";
import { type Correction, correct, fitCorrection } from "./correction";
import { fromSaved, toSaved } from "./saved";
import { checkModels, type ValidationSettings, validate, validationSettings } from "./validation";

export interface CalibratedFit<Inner extends Fit = Fit> extends Fit {
  /** The model's own fit to all the training data. Its forecasts are not corrected. */
  readonly inner: Inner;
  readonly correction: Readonly<Correction>;
}

interface CalibratedData {
  correction: Correction;
  inner: Saved;
}

const NAME = "calibrated";

/**
 * Corrects a model's confidence, and its bias towards home wins and draws, by walk-forward inside the training data.
 * The forecast has result probabilities alone, since the model's margin and grid no longer agree with them.
 */
export function calibrated<Inner extends Fit>(
  model: Model<Inner | Promise<Inner>>,
  options: Partial<ValidationSettings> = {},
): Model<Promise<CalibratedFit<Inner>>> {
  checkModels([model], "calibrated(elo())");
  const settings = validationSettings(options);
  return {
    name: `${NAME}(${model.name})`,
    async fit(matches: readonly MatchInput[]): Promise<CalibratedFit<Inner>> {
      const inner = await model.fit(matches);
      return calibratedFit(settings, inner, fitCorrection(await validate(model, matches, settings)));
    },
    async load(saved: unknown): Promise<CalibratedFit<Inner>> {
      const read = fromSaved<ValidationSettings, CalibratedData>(saved, NAME, ({ correction }) =>
        [correction?.power, correction?.homeShift, correction?.drawShift].every(Number.isFinite),
      );
      return calibratedFit(read.settings, await model.load(read.data.inner), read.data.correction);
    },
  };
}

function calibratedFit<Inner extends Fit>(
  settings: ValidationSettings,
  inner: Inner,
  correction: Correction,
): CalibratedFit<Inner> {
  return Object.freeze({
    inner,
    correction: Object.freeze(correction),
    predict(fixture: FixtureInput): Forecast {
      const { probabilities, unseen, unlinked } = inner.predict(fixture);
      return {
        probabilities: correct(probabilities, fixture.neutral, correction),
        unseen,
        ...(unlinked && { unlinked }),
      };
    },
    toJSON: (): Saved => toSaved(NAME, settings, { correction, inner: inner.toJSON() }),
  });
}
