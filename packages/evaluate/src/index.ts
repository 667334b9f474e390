export * from "./base-rates";
export * from "./bookmaker";
export * from "./calibration";
export * from "./compare";
export * from "./leaderboard";
export type { Prediction } from "./prediction";
export * from "./score";
export * from "./scoring-rules";
export * from "./walk-forward";
