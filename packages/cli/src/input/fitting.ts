import { readFile } from "node:fs/promises";
import { type Match, SportkitError } from "@sportkit/core";
import type { Messages } from "../output/messages";
import type { Dataset } from "./dataset";
import { type CliFit, type CliModel, type CliSport, isWrapper, needsDetails, parseModel } from "./models";

export interface FittingFlags {
  model?: string;
  fit?: string;
  asOf?: string;
}

export interface Fitted {
  name: string;
  fit: CliFit;
  /** The day of the latest result that it has seen. */
  lastDate: string;
  /** Missing if the fit came from a file, and so cannot be made again. */
  model?: CliModel;
}

export function fitNeedsDetails({ model, fit }: FittingFlags): boolean {
  return fit === undefined && needsDetails(model);
}

/** Loads `--fit`, or fits `--model` (or the sport's default) to the known matches. */
export async function obtainFit(dataset: Dataset, flags: FittingFlags, messages: Messages): Promise<Fitted> {
  if (flags.fit !== undefined) return loadFit(flags.fit, dataset, flags, messages);
  if (dataset.sources.length === 0)
    throw new SportkitError("invalid-option", "Name a results file, or a saved fit with --fit.");
  const model = flags.model === undefined ? dataset.sport.defaultModel() : parseModel(flags.model, dataset.sport);
  return fitBefore(flags.asOf, model, dataset.matches, messages);
}

/** Fits a model to the matches before a day, or to them all. */
export async function fitBefore(
  day: string | undefined,
  model: CliModel,
  matches: Match[],
  messages: Messages,
): Promise<Fitted> {
  const known = day === undefined ? matches : matches.filter(({ date }) => date < day);
  if (known.length === 0 && matches.length > 0) {
    throw new SportkitError("not-enough-data", `There is no result before ${day}: the first is on ${matches[0].date}.`);
  }
  const fit = await model.fit(known);
  if (fit.convergence?.converged === false) {
    messages.note(
      `The ${model.name} fit did not converge, so its forecasts may be extreme. It needs more matches or more shrinkage.`,
    );
  }
  return { name: model.name, fit, lastDate: lastDateOf(fit), model };
}

async function loadFit(
  file: string,
  { known, sport }: Dataset,
  flags: FittingFlags,
  messages: Messages,
): Promise<Fitted> {
  if (flags.model?.includes("=")) throw new SportkitError("invalid-option", "A saved fit keeps its own settings.");
  const { name, fit } = await readFit(file, flags.model, sport);
  const lastDate = lastDateOf(fit);
  if (flags.asOf !== undefined && lastDate >= flags.asOf) {
    const message = `This fit has seen results up to ${lastDate}, so it cannot forecast as of ${flags.asOf}.`;
    throw new SportkitError("conflicting-input", message, { place: { file } });
  }
  if (known.some(({ date }) => date > lastDate)) messages.note(`The saved fit has seen no result after ${lastDate}.`);
  return { name, fit, lastDate };
}

/** A wrapper's file also says what it wraps, since only that model can load it. */
export function savedText({ name, fit }: Fitted): string {
  return `${JSON.stringify({ ...fit.toJSON(), ...(isWrapper(name) && { model: name }) })}\n`;
}

async function readFit(
  file: string,
  modelName: string | undefined,
  sport: CliSport,
): Promise<{ name: string; fit: CliFit }> {
  try {
    const saved = JSON.parse(await readFile(file, "utf8"));
    const name = modelName ?? saved?.model ?? saved?.name;
    if (typeof name !== "string") throw new Error("It was not saved by `sportkit rate --save`.");
    return { name, fit: await parseModel(name, sport).load(saved) };
  } catch (cause) {
    const message = `Cannot load this fit. ${(cause as Error).message}`;
    throw new SportkitError("invalid-saved-fit", message, { place: { file }, cause });
  }
}

function lastDateOf(fit: CliFit): string {
  return fit
    .ratings()
    .map(({ lastPlayed }) => lastPlayed)
    .sort()
    .at(-1) as string;
}
