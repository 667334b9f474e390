import { type Fixture, type Match, SportkitError } from "@sportkit/core";
import type { MatchData, ReadOptions } from "@sportkit/data";
import { readAliases, readMatches } from "@sportkit/data/node";
import type { Messages } from "../output/messages";
import { covariatesOf } from "./model-settings";
import type { CliSport } from "./models";
import { chooseSport } from "./sport";

export interface ReadingFlags extends Pick<ReadOptions, "columns" | "dateFormat" | "decimal" | "encoding"> {
  sport?: string;
  aliases?: string;
  asOf?: string;
  model?: string | string[];
}

/** The user's files, read. */
export interface Dataset extends Omit<MatchData, "sport"> {
  sport: CliSport;
  /** The matches that `--as-of` allows a model to see. */
  known: Match[];
  /** For reading further files in the same way. */
  readOptions: ReadOptions;
}

const NO_DATA: MatchData = { matches: [], fixtures: [], sport: undefined, notes: [], sources: [] };

/** `details` is whether odds and statistics are needed: most commands are quicker and leaner without them. */
export async function readDataset(
  files: string[],
  flags: ReadingFlags,
  messages: Messages,
  details = false,
): Promise<Dataset> {
  const { columns, dateFormat, decimal, encoding } = flags;
  const aliases = flags.aliases === undefined ? undefined : await readAliases(flags.aliases, { encoding });
  const readOptions = {
    columns,
    dateFormat,
    decimal,
    encoding,
    aliases,
    details,
    covariates: covariatesOf([flags.model].flat()),
  };
  const data = files.length > 0 ? await readMatches(files, readOptions) : NO_DATA;
  messages.note(...data.notes);
  return toDataset(data, flags, messages, readOptions);
}

export function toDataset(
  data: MatchData,
  { sport, asOf }: ReadingFlags,
  messages: Messages,
  readOptions: ReadOptions = {},
): Dataset {
  const known = asOf === undefined ? data.matches : data.matches.filter(({ date }) => date < asOf);
  return {
    ...data,
    sport: chooseSport(sport, data.sport, known.length > 0 ? known : data.matches.slice(0, 1), messages),
    known,
    readOptions,
  };
}

export async function readFixtures(file: string, { readOptions }: Dataset, messages: Messages): Promise<Fixture[]> {
  const { fixtures, notes } = await readMatches(file, { ...readOptions, fixturesOnly: true });
  messages.note(...notes);
  if (fixtures.length === 0) throw new SportkitError("not-enough-data", "It lists no fixtures.", { place: { file } });
  return fixtures;
}
