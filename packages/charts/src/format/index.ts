export { type Column, formatCell } from "./cell";
export { formatPercent } from "./number";
