import { badInput, overLimit, quote } from '../../model/errors.js';
import { openSource } from './source.js';

/** Is called with each chunk, and may throw to refuse the file before the limit is reached. */
type Check = (chunk: Uint8Array) => void;

/** The bytes of a file, or of stdin for `-`. Reading stops at the limit, so an endless input is refused too. */
export async function readBytes(path: string, mostBytes: number, check?: Check): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of openSource(path).chunks) {
    size += chunk.length;
    if (size > mostBytes) {
      throw overLimit(`${nameOf(path)} is over the limit of ${mostBytes} bytes.`);
    }
    check?.(chunk);
    // The chunk is copied, because the source reuses its buffer.
    chunks.push(Buffer.from(chunk));
  }
  return Buffer.concat(chunks);
}

/** Reads as `readBytes` does, and decodes the bytes as UTF-8. */
export async function readText(path: string, mostBytes: number, check?: Check): Promise<string> {
  const bytes = await readBytes(path, mostBytes, check);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw badInput(`${nameOf(path)} is not UTF-8 text. Save it as UTF-8.`);
  }
}

function nameOf(path: string): string {
  return path === '-' ? 'Standard input' : quote(path);
}
