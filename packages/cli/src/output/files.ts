import type { Stats } from "node:fs";
import { stat, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { SportkitError } from "@sportkit/core";

/** Refuses, before any work is done, an output that has no folder or that would replace an input or another output. */
export async function checkOutputPaths(outputs: (string | undefined)[], inputs: (string | undefined)[]): Promise<void> {
  const wanted = outputs.filter((path) => path !== undefined);
  if (wanted.length === 0) return;
  const read = await Promise.all(inputs.filter((path) => path !== undefined).map(statIfThere));
  for (const [index, file] of wanted.entries()) {
    const existing = await statIfThere(file);
    if (!(await statIfThere(dirname(file)))?.isDirectory()) cannotWrite(file, "its folder does not exist");
    if (file === "" || existing?.isDirectory()) cannotWrite(file, "it is a folder");
    if (wanted.slice(0, index).some((other) => resolve(other) === resolve(file)))
      cannotWrite(file, "it is named for two outputs");
    if (existing?.isFile() && read.some((input) => input?.ino === existing.ino && input.dev === existing.dev)) {
      cannotWrite(file, "it is one of the inputs");
    }
  }
}

/** Writes a file whole or not at all. */
export async function writeWhole(file: string, text: string): Promise<void> {
  const { default: writeAtomically } = await import("write-file-atomic");
  // A pipe or a device, such as /dev/stdout, must be written to rather than replaced.
  const isStream = (await statIfThere(file))?.isFile() === false;
  try {
    await (isStream ? writeFile(file, text) : writeAtomically(file, text));
  } catch (error) {
    cannotWrite(file, (error as NodeJS.ErrnoException).code ?? String(error));
  }
}

function statIfThere(path: string): Promise<Stats | undefined> {
  return stat(path).catch(() => undefined);
}

function cannotWrite(file: string, reason: string): never {
  throw new SportkitError("invalid-file", `Cannot write this file: ${reason}.`, { place: { file } });
}
