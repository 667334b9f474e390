export type { FigureOptions } from "./drawing/figure";
export type { FigureBlock } from "./figures/block";
export { type CalibrationRow, calibrationChart } from "./figures/calibration";
export { type PlacesOptions, type PlacesRow, placesChart } from "./figures/places";
export { type RatingRow, type RatingsOptions, ratingsChart } from "./figures/ratings";
export { type MatchGrid, scoreGridChart } from "./figures/score-grid";
export type { Column } from "./format";
export { renderReport } from "./report/render-report";
export type * from "./report/report";
