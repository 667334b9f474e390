import type { PreMatch } from "@sportkit/core";

/** How often each team hosts each other team. */
export class PairCounts {
  private readonly counts = new Map<string, number>();

  constructor(rows: readonly PreMatch[]) {
    for (const row of rows) this.add(row);
  }

  add({ home, away }: PreMatch): void {
    this.counts.set(pairKey(home, away), this.hosted(home, away) + 1);
  }

  hosted(home: string, away: string): number {
    return this.counts.get(pairKey(home, away)) ?? 0;
  }

  met(first: string, second: string): number {
    return this.hosted(first, second) + this.hosted(second, first);
  }

  /** The median count among the pairs that meet at all, or 1 if none does. */
  typical(): number {
    const sorted = [...this.counts.values()].sort((a, b) => a - b);
    return sorted[sorted.length >> 1] ?? 1;
  }
}

export function pairKey(home: string, away: string): string {
  return JSON.stringify([home, away]);
}
