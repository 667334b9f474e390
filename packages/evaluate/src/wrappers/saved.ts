import { type Saved, SportkitError } from "@sportkit/core";

const VERSION = 1;

export function toSaved(name: string, settings: object, data: object): Saved {
  return structuredClone({ name, version: VERSION, settings, data });
}

/** A copy of a wrapper's saved fit, once `isSound` accepts its data. The members check their own parts as they load. */
export function fromSaved<Settings, Data>(
  saved: unknown,
  name: string,
  isSound: (data: Partial<Data>) => boolean,
): Saved<Settings, Data> {
  const read = (saved ?? {}) as Saved<Settings, Data>;
  if (read.name === name && read.version === VERSION && read.settings && isSound(read.data ?? {})) {
    return structuredClone(read);
  }
  const message = `This is not a fit of format version ${VERSION} that ${name} saved with these models.`;
  throw new SportkitError("invalid-saved-fit", message, { value: read.name });
}
