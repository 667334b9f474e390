// Every number here is made up, from simple curves. None comes from a real match or model.
import type { CalibrationRow, PlacesRow, RatingRow } from "../index";

export const HOSTILE = `<script>window.injected=1</script><img src=x onerror="window.injected=1">"&amp;\u0007]]>`;

const NAMES = [
  "Northgate",
  "Borussia Mönchengladbach",
  "Port Ellery",
  "北海道コンサドーレ札幌",
  "WAVERLEY MOOR WANDERERS",
];

export function teams(count: number): string[] {
  return Array.from({ length: count }, (_, index) => NAMES[index] ?? `Made-up Town ${index + 1}`);
}

function bell(length: number, centre: number, spread: number): number[] {
  const heights = Array.from({ length }, (_, index) => Math.exp(-(((index - centre) / spread) ** 2) / 2));
  const total = heights.reduce((sum, height) => sum + height, 0);
  return heights.map((height) => height / total);
}

export function grid(length: number, homeMean: number, awayMean: number, spread: number): number[][] {
  return bell(length, homeMean, spread).map((home) => bell(length, awayMean, spread).map((away) => home * away));
}

export function ratings(count: number, centre = 0, scale = 1): RatingRow[] {
  return teams(count).map((team, index) => ({
    team,
    rating: centre + scale * (0.5 - index / count) * (1 + Math.abs(0.5 - index / count)),
    standardError: scale * 0.1,
  }));
}

export function places(count: number): PlacesRow[] {
  return teams(count).map((team, index) => ({
    team,
    places: bell(count, index, 0.3 + (count / 8) * Math.sin((Math.PI * index) / count)),
  }));
}

export function calibration(models: string[]): CalibrationRow[] {
  return models.flatMap((model, offset) =>
    [0.08, 0.2, 0.33, 0.46, 0.6, 0.74, 0.84].map((middle, index) => {
      const observed = middle + 0.04 * Math.sin(2 * index + offset);
      return {
        model,
        predicted: middle + offset / 100,
        observed,
        count: 200,
        low: observed - 0.04,
        high: observed + 0.05,
      };
    }),
  );
}
