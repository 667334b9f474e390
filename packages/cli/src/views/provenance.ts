import type { Fitted } from "../input/fitting";

export function describeFit({ name, lastDate }: Fitted): string {
  return `From the ${name} model and the results up to ${lastDate}.`;
}

export const MADE_WITH = "Made with sportkit.";

export const BORROWED =
  "Ratings and explanations are those of the model inside the wrapper, or of an ensemble's first.";
