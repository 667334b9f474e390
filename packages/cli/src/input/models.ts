import {
  type Explained,
  type Fit,
  type Model,
  quote,
  type Rated,
  SportkitError,
  type TeamRating,
} from "@sportkit/core";
import { type Ability, dixonColes, elo, poisson, type RateFit, skellam } from "@sportkit/ratings";
import { parseList } from "./flag-values";

/** What the commands use of a fit. Not every model has attack and defence, convergence or standard errors. */
export interface CliFit
  extends Fit,
    Rated<TeamRating & Partial<Ability>>,
    Explained,
    Partial<Pick<RateFit<never>, "convergence" | "standardErrors">> {}

export type CliModel = Model<CliFit>;

const FACTORIES = new Map<string, (settings: object) => CliModel>([
  ["dixon-coles", dixonColes],
  ["poisson", poisson],
  ["skellam", skellam],
  ["elo", elo],
]);

/** The model for `--model NAME` or `--model NAME:setting=value,...`. It is named as it was typed. */
export function parseModel(text: string): CliModel {
  const [name, settings = ""] = text.split(/:(.*)/s);
  const factory = FACTORIES.get(name);
  if (!factory) {
    const known = [...FACTORIES.keys()].join(", ");
    throw new SportkitError("invalid-option", `Unknown model ${quote(name)}. Choose from ${known}.`, { value: name });
  }
  return { ...factory(Object.fromEntries(parseList(settings).map(parseSetting))), name: text };
}

function parseSetting(assignment: string): [string, unknown] {
  const [name, value = ""] = assignment.split(/=(.*)/s).map((part) => part.trim());
  if (value === "true" || value === "false") return [name, value === "true"];
  return [name, value === "" || Number.isNaN(Number(value)) ? value : Number(value)];
}
