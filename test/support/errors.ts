import { expect } from "vitest";

/** Matches a SportkitError by its code and, if given, a part of its message. */
export const sportkitError = (code: string, message: string | RegExp = "") =>
  expect.objectContaining({
    name: "SportkitError",
    code,
    message: typeof message === "string" ? expect.stringContaining(message) : expect.stringMatching(message),
  });
