import { type ReadingFlags, readDataset } from "../input/dataset";
import type { Messages } from "../output/messages";
import { forecastSeason, type SeasonFlags } from "../season/forecast-season";
import { seasonReport } from "../season/season-report";
import { outlookTable } from "../views/league";
import { describeFit } from "../views/provenance";
import type { Output } from "./command";

interface SimulateFlags extends ReadingFlags, SeasonFlags {
  report?: string;
}

export async function simulate(files: string[], flags: SimulateFlags, messages: Messages): Promise<Output> {
  // Only the report's backtest uses odds.
  const dataset = await readDataset(files, flags, messages, flags.report !== undefined);
  const season = await forecastSeason(dataset, flags, messages);
  messages.note(`${season.title}. ${describeFit(season.fitted)}`, ...season.assumptions);
  return {
    tables: [outlookTable(season.outlook, season.rules)],
    report: () => seasonReport(season, dataset, messages),
  };
}
