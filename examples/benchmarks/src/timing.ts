/** The median time of `repeats` calls, in seconds, after as many again to warm up. */
export async function medianSeconds(repeats: number, work: () => unknown): Promise<number> {
  const times: number[] = [];
  for (let call = 0; call < 2 * repeats; call++) {
    const start = performance.now();
    await work();
    if (call >= repeats) times.push((performance.now() - start) / 1000);
  }
  return times.sort((a, b) => a - b)[repeats >> 1];
}

export function formatSeconds(seconds: number): string {
  return seconds < 1 ? `${(seconds * 1000).toPrecision(3)} ms` : `${seconds.toPrecision(3)} s`;
}

export function printTable(header: string[], rows: (string | number)[][]): void {
  const lines = [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`${lines.join("\n").replaceAll("| --- ", "|---")}\n`);
}
