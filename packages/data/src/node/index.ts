export { readMatches, readTables } from "./read";
export { readAliases } from "./read-aliases";
