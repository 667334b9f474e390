import { expect, test } from "vitest";
import { bundledBytes } from "./bundle-size";

test.each([
  ["elo", 5000],
  ["dixonColes", 35_000],
])("%s alone bundles to under %d bytes", (name, limit) => {
  expect(bundledBytes(name, "@sportkit/ratings")).toBeLessThan(limit);
});
