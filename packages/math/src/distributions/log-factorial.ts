import { gammaln } from "simple-statistics";

const TABLE_SIZE = 256;
const SMALL: Float64Array = /* @__PURE__ */ tabulate();

/** ln(x!), extended to fractional x by the gamma function. */
export function logFactorial(x: number): number {
  return x < TABLE_SIZE && Number.isInteger(x) ? SMALL[x] : gammaln(x + 1);
}

function tabulate(): Float64Array {
  const table = new Float64Array(TABLE_SIZE);
  for (let n = 2; n < TABLE_SIZE; n++) table[n] = table[n - 1] + Math.log(n);
  return table;
}
