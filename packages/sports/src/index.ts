export * from "./sport";
