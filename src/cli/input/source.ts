import { closeSync, fstatSync, openSync, read } from 'node:fs';
import { badInput, quote } from '../../model/errors.js';

/** Bytes as they arrive. A chunk may be overwritten when the next is asked for. */
export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export interface Source {
  chunks: Chunks;
  /** How much of a regular file has been read, from 0 to 1. */
  shareRead?: () => number;
  /** Whether someone is typing the rows. */
  typed: boolean;
}

const CHUNK_BYTES = 1 << 18;
const STDIN = 0;

/** Opens a file, or standard input for `-`. */
export function openSource(path: string): Source {
  const descriptor = path === '-' ? STDIN : openSync(path, 'r');
  const stats = fstatSync(descriptor);
  if (stats.isDirectory()) throw badInput(`${quote(path)} is a folder. Give a file.`);
  // An inherited pipe or terminal may be non-blocking, which only a stream can wait for.
  if (descriptor === STDIN && !stats.isFile()) return { chunks: process.stdin, typed: process.stdin.isTTY === true };

  let bytesRead = 0;
  const buffers = [new Uint8Array(CHUNK_BYTES), new Uint8Array(CHUNK_BYTES)];
  const readInto = (buffer: Uint8Array): Promise<number> =>
    new Promise((resolve, reject) =>
      read(descriptor, buffer, 0, buffer.length, null, (error, length) => (error ? reject(error) : resolve(length))),
    );

  // Two buffers take turns, so that a file's next chunk is read while this one is answered. A stream's fresh buffer for
  // each chunk would cost both time and memory.
  async function* chunks(): AsyncGenerator<Uint8Array> {
    let next: Promise<number> | undefined;
    try {
      for (let length; (length = await (next ?? readInto(buffers[0]))) > 0;) {
        bytesRead += length;
        const chunk = buffers[0].subarray(0, length);
        buffers.reverse();
        // To read ahead in a named pipe might wait for ever, and keep the process from ending.
        next = stats.isFile() ? readInto(buffers[0]) : undefined;
        // An error is thrown where the read is awaited, and until then is not to count as unhandled.
        next?.catch(() => {});
        yield chunk;
      }
    } finally {
      await Promise.allSettled([next]);
      if (descriptor !== STDIN) closeSync(descriptor);
    }
  }
  return { chunks: chunks(), shareRead: stats.size > 0 ? () => bytesRead / stats.size : undefined, typed: false };
}
