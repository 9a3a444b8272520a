import { badInput, overLimit, quote } from '../../model/errors.js';
import { openSource } from './source.js';

/**
 * The UTF-8 text of a file, or of stdin for `-`. Reading stops at the limit, so an endless input is refused too.
 * `check` sees each chunk, and may refuse sooner.
 */
export async function readText(path: string, mostBytes: number, check?: (chunk: Uint8Array) => void): Promise<string> {
  const name = path === '-' ? 'Standard input' : quote(path);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of openSource(path).chunks) {
    size += chunk.length;
    if (size > mostBytes) {
      throw overLimit(`${name} is over the limit of ${mostBytes} bytes.`);
    }
    check?.(chunk);
    chunks.push(Buffer.from(chunk));
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(Buffer.concat(chunks));
  } catch {
    throw badInput(`${name} is not UTF-8 text. Save it as UTF-8.`);
  }
}
