import { type ByteFile, damaged } from "./file";

/** The platform's own decompressor streams, and verifies the checksum and the length. */
export async function* gunzip({ name, chunks }: ByteFile): AsyncGenerator<Uint8Array> {
  const iterator = chunks[Symbol.asyncIterator]();
  const packed = new ReadableStream({
    async pull(controller: ReadableStreamDefaultController): Promise<void> {
      const next = await iterator.next();
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    },
  });
  const reader = packed.pipeThrough(new DecompressionStream("gzip")).getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } catch (cause) {
    throw damaged(name, "gzip file", cause);
  } finally {
    // Stops the work when the reader gives up early. A stream that failed has been reported above.
    await reader.cancel().catch(() => undefined);
  }
}
