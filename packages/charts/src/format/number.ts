import { checkNumber } from "@sportkit/core";

/** `value` with a fixed number of decimals, and no sign if it rounds to zero. */
export function formatDecimal(value: number, digits: number): string {
  const text = value.toFixed(checkNumber("digits", digits, { min: 0, max: 20, whole: true }));
  return Number(text) === 0 ? text.replace("-", "") : text;
}

export function formatSigned(value: number, digits: number): string {
  const text = formatDecimal(value, digits);
  return Number(text) > 0 ? `+${text}` : text;
}

/** A probability as a percentage. Only a certainty reads "0%" or "100%": the rest stop at "<0.1%" and ">99.9%". */
export function formatPercent(probability: number, digits: number = 1): string {
  if (probability === 0 || probability === 1) return `${probability * 100}%`;
  const text = formatDecimal(probability * 100, digits);
  const step = 10 ** -digits;
  if (probability > 0 && Number(text) === 0) return `<${formatDecimal(step, digits)}%`;
  if (probability < 1 && Number(text) === 100) return `>${formatDecimal(100 - step, digits)}%`;
  return `${text}%`;
}
