import fc from "fast-check";

// Properties are seeded, so a failure in CI can be repeated.
fc.configureGlobal({ seed: 20_170_101, numRuns: 100 });
