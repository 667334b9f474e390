import type { Stats } from "node:fs";
import { realpath, stat, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { SportkitError } from "@sportkit/core";

/** Refuses, before any work is done, an output that has no folder or that would replace an input or another output. */
export async function checkOutputPaths(outputs: (string | undefined)[], inputs: (string | undefined)[]): Promise<void> {
  const wanted = outputs.filter((path) => path !== undefined);
  if (wanted.length === 0) return;
  const paths = inputs.filter((path) => path !== undefined).map((path) => (path === "-" ? "/dev/stdin" : path));
  const read = await Promise.all(paths.map(statIfThere));
  for (const [index, file] of wanted.entries()) {
    const existing = await statIfThere(file);
    if (!(await statIfThere(dirname(file)))?.isDirectory()) cannotWrite(file, "its folder does not exist");
    if (file === "" || existing?.isDirectory()) cannotWrite(file, "it is a folder");
    if (wanted.slice(0, index).some((other) => resolve(other) === resolve(file)))
      cannotWrite(file, "it is named for two outputs");
    const isInput = (stats?: Stats): boolean =>
      read.some((input) => input && input.ino === stats?.ino && input.dev === stats.dev);
    if (existing?.isFile() && isInput(existing)) cannotWrite(file, "it is one of the inputs");
    if (
      !/\.html?$/i.test(file) &&
      (await Promise.all(foldersAbove(await realpath(dirname(file))).map(statIfThere))).some(isInput)
    ) {
      cannotWrite(file, "it is inside an input folder, where it could replace results or be read as them");
    }
  }
}

function foldersAbove(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...foldersAbove(dirname(folder))];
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
