import { checkLimit } from "@sportkit/core";
import { parseList } from "./flag-values";

const LISTS = ["covariates", "offsets"];
const MOST_COMBINATIONS = 1000;

/** `k=24,marginOfVictory=false` as settings. If `isGrid`, `k=16/24` gives one set of settings for each value. */
export function parseSettings(text: string, isGrid: boolean): Record<string, unknown>[] {
  let combinations: Record<string, unknown>[] = [{}];
  for (const assignment of parseList(text)) {
    const [name, value = ""] = assignment.split(/=(.*)/s).map((part) => part.trim());
    const values = LISTS.includes(name) ? [value.split("/")] : (isGrid ? value.split("/") : [value]).map(parseValue);
    checkLimit(combinations.length * values.length, MOST_COMBINATIONS, "combinations of settings");
    combinations = combinations.flatMap((settings) => values.map((each) => ({ ...settings, [name]: each })));
  }
  return combinations;
}

/** The columns that models name as covariates or offsets, which the reader must be told to keep. */
export function covariatesOf(models: readonly (string | undefined)[]): string[] {
  const lists = [...models.join(",").matchAll(/[:,]\s*(?:covariates|offsets)\s*=([^,+]+)/g)];
  return [...new Set(lists.flatMap(([, names]) => names.trim().split("/")))];
}

function parseValue(value: string): unknown {
  if (value === "true" || value === "false") return value === "true";
  return value === "" || Number.isNaN(Number(value)) ? value : Number(value);
}
