import { quote, SportkitError } from "./error";

/** Inclusive bounds. A number must be finite unless `max` is `Infinity`. */
export interface NumberRule {
  min?: number;
  max?: number;
  whole?: boolean;
}

/** Returns a setting's value if it keeps to `rule`, and otherwise throws an error that names the setting. */
export function checkNumber(name: string, value: unknown, { min, max, whole }: NumberRule = {}): number {
  const inRange =
    typeof value === "number" && value >= (min ?? -Number.MAX_VALUE) && value <= (max ?? Number.MAX_VALUE);
  if (inRange && (!whole || Number.isInteger(value))) return value;

  const bounds = [min !== undefined && `at least ${min}`, Number.isFinite(max) && `at most ${max}`].filter(Boolean);
  const wanted = `a ${whole ? "whole " : ""}number${bounds.length > 0 ? ` of ${bounds.join(" and ")}` : ""}`;
  throw new SportkitError("invalid-option", `${name} must be ${wanted}, not ${quote(value)}.`, { value });
}
