#!/usr/bin/env node
import { run } from "./run";

// A reader that has seen enough, such as `head`, closes the pipe. That is no fault of ours.
process.stdout.on("error", (error: NodeJS.ErrnoException): void => {
  if (error.code !== "EPIPE") throw error;
});

process.exitCode = await run(process.argv.slice(2), process);
