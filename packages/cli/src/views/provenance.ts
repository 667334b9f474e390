import type { Fitted } from "../input/fitting";

export function describeFit({ name, lastDate }: Fitted): string {
  return `From the ${name} model and the results up to ${lastDate}.`;
}

export const MADE_WITH = "Made with sportkit.";
