// The files that stand for a program's stdin, stdout and stderr.
import { randomUUID } from 'node:crypto';
import { closeSync, fstatSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A file that loses its name as soon as it is open, so that it is gone however knightpath ends. */
export class TemporaryFile {
  /** A descriptor that appends, so that output stays in order when a program also opens /dev/stdout. */
  readonly writer: number;
  readonly reader: number;

  constructor() {
    const path = join(tmpdir(), `knightpath-${randomUUID()}`);
    this.writer = openSync(path, 'ax', 0o600);
    try {
      this.reader = openSync(path, 'r');
    } finally {
      unlinkSync(path);
    }
  }

  get size(): number {
    return fstatSync(this.reader).size;
  }

  write(text: string): void {
    writeFileSync(this.writer, text);
  }

  read(mostBytes: number): string {
    const bytes = Buffer.alloc(Math.min(this.size, mostBytes));
    const length = readSync(this.reader, bytes, { position: 0 });
    return bytes.toString('utf8', 0, length);
  }

  close(): void {
    closeSync(this.writer);
    closeSync(this.reader);
  }
}
