import { checkNumber, type NumberRule, quote, SportkitError } from "@sportkit/core";

/** A number's rule, or `"boolean"`, for each setting. */
export type SettingRules<Settings> = Record<keyof Settings, NumberRule | "boolean">;

/** Lays the given settings over the defaults. A misspelt name is an error, since it would otherwise do nothing. */
export function checkSettings<Settings extends object>(
  given: Partial<Settings>,
  defaults: Settings,
  rules: SettingRules<Settings>,
): Settings {
  const entries = Object.entries(given).filter(([, value]) => value !== undefined);
  for (const [name, value] of entries) {
    if (!Object.hasOwn(rules, name)) {
      const known = Object.keys(rules).join(", ");
      throw new SportkitError("invalid-option", `Unknown setting ${quote(name)}. Choose from ${known}.`, {
        value: name,
      });
    }
    const rule = rules[name as keyof Settings];
    if (rule !== "boolean") checkNumber(name, value, rule);
    else if (typeof value !== "boolean") {
      throw new SportkitError("invalid-option", `${name} must be true or false, not ${quote(value)}.`, { value });
    }
  }
  return { ...defaults, ...Object.fromEntries(entries) };
}
