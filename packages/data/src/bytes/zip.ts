import { type FileEntry, Uint8ArrayReader, ZipReader } from "@zip.js/zip.js";
import { type Budget, damaged, fileError } from "./file";

export interface ZipEntry {
  path: string;
  size: number;
  read(): Promise<Uint8Array>;
}

/** Lists a zip file. Reading an entry verifies its checksum, and stops if it outgrows its stated size. */
export async function zipEntries(name: string, bytes: Uint8Array): Promise<ZipEntry[]> {
  const fail = (cause: unknown): never => {
    throw damaged(name, "zip or xlsx file", cause);
  };
  const reader = new ZipReader(new Uint8ArrayReader(bytes), { useWebWorkers: false, checkCrc32: true });
  const files = (await reader.getEntries().catch(fail)).filter((entry): entry is FileEntry => !entry.directory);
  if (files.some((entry) => entry.encrypted)) throw fileError(name, "This archive needs a password. Unpack it first.");
  return files.map((entry) => ({
    path: entry.filename,
    size: entry.uncompressedSize,
    read: async () => new Uint8Array(await entry.arrayBuffer().catch(fail)),
  }));
}

/** The entries whose paths are wanted. They are charged before any is unpacked, so a bomb is refused at once. */
export function chosenEntries(entries: ZipEntry[], isWanted: (path: string) => boolean, budget: Budget): ZipEntry[] {
  const chosen = entries.filter(({ path }) => isWanted(path));
  for (const { size } of chosen) budget(size);
  return chosen;
}
