export * from "./check-model";
export * from "./made-up-league";
