import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { badInput, quote } from '../../model/errors.js';

/** Bytes as they arrive. A chunk may be overwritten when the next is asked for. */
export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export interface ByteSource {
  chunks: Chunks;
  /** How much of a regular file has been read, from 0 to 1. */
  shareRead?: () => number;
  /** Whether someone is typing the rows. */
  typed: boolean;
}

/** The size of one read trades memory against system calls. Only speed rests on it. */
const CHUNK_BYTES = 1 << 18;
const STDIN = 0;

/** Opens a file, or standard input for `-`. A file is read into `into`, if that is given. */
export function openSource(path: string, into?: Uint8Array): ByteSource {
  const descriptor = path === '-' ? STDIN : openSync(path, 'r');
  const stats = fstatSync(descriptor);
  if (stats.isDirectory()) throw badInput(`${quote(path)} is a folder. Give a file.`);
  // An inherited pipe or terminal may be non-blocking, which only a stream can wait for.
  if (descriptor === STDIN && !stats.isFile()) return { chunks: process.stdin, typed: process.stdin.isTTY === true };

  let bytesRead = 0;
  // All chunks share one buffer. A stream would allocate a buffer for each, which costs both time and memory.
  function* chunks(): Generator<Uint8Array> {
    const buffer = into ?? new Uint8Array(CHUNK_BYTES);
    try {
      for (;;) {
        const length = readSync(descriptor, buffer);
        if (length === 0) return;
        bytesRead += length;
        yield buffer.subarray(0, length);
      }
    } finally {
      if (descriptor !== STDIN) closeSync(descriptor);
    }
  }
  return { chunks: chunks(), shareRead: stats.size > 0 ? () => bytesRead / stats.size : undefined, typed: false };
}
