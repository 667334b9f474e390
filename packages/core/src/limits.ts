import { SportkitError } from "./error";

/** The largest inputs that sportkit accepts. Each is well above real use. */
export const LIMITS = {
  rows: 5_000_000,
  teams: 50_000,
  score: 10_000,
  unpackedBytes: 500_000_000,
  leagueTeams: 200,
  scheduledMatches: 50_000,
  runs: 100_000_000,
} as const;

/** Refuses `count` if it is over `limit`. `what` is a plural noun. */
export function checkLimit(count: number, limit: number, what: string): void {
  if (count <= limit) return;
  throw new SportkitError("limit-exceeded", `Too many ${what}: the limit is ${limit.toLocaleString("en-US")}.`, {
    value: count,
  });
}
