import { type ReadingFlags, readDataset } from "../input/dataset";
import { type FittingFlags, obtainFit } from "../input/fitting";
import { writeWhole } from "../output/files";
import type { Messages } from "../output/messages";
import { tableBlock } from "../output/table";
import { describeFit, MADE_WITH } from "../views/provenance";
import { groupsOf, ratingsSection, ratingsTable, ratingsWithErrors } from "../views/ratings";
import type { Output } from "./command";

interface RateFlags extends ReadingFlags, FittingFlags {
  all?: boolean;
  save?: string;
}

export async function rate(files: string[], flags: RateFlags, messages: Messages): Promise<Output> {
  const fitted = await obtainFit(await readDataset(files, flags, messages), flags, messages);
  const { fit } = fitted;
  if (flags.save !== undefined) await writeWhole(flags.save, `${JSON.stringify(fit)}\n`);

  const everyone = ratingsWithErrors(fit);
  const ratings = flags.all ? everyone : everyone.filter(({ active }) => active);
  messages.note(`${describeFit(fitted)} Ratings are in ${fit.ratingUnit}.`);
  if (ratings.length < everyone.length) {
    messages.note(
      `Teams that have long stopped playing are left out (${everyone.length - ratings.length}). --all lists them.`,
    );
  }
  const groups = groupsOf(ratings).length;
  if (groups > 1)
    messages.note(`The teams form ${groups} groups that have never met. Ratings compare only within a group.`);

  if (fit.convergence?.converged && everyone[0].standardError === undefined) {
    messages.note("There are too many teams and competitions for standard errors.");
  }

  const table = ratingsTable(ratings);
  return {
    tables: [table],
    report: () => ({
      title: "Ratings",
      subtitle: describeFit(fitted),
      sections: [ratingsSection(ratings, fit.ratingUnit), { title: "Every team", blocks: [tableBlock(table)] }],
      footnotes: [MADE_WITH],
    }),
  };
}
