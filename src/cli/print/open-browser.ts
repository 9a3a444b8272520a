import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { escape } from '../../draw/svg/markup.js';
import { note } from './output.js';

/** The program that opens a file, where it is not xdg-open. */
const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer.exe' };

/** A failure is only noted, because the address has been printed and can be pasted. */
export async function openBrowser(page: URL): Promise<void> {
  const opener = OPENERS[process.platform] ?? 'xdg-open';
  try {
    const path = page.hash ? forwardingFile(page) : fileURLToPath(page);
    // An opener may last as long as the browser does, so it is not waited for.
    const child = spawn(opener, [path], { detached: true, stdio: 'ignore' });
    child.unref();
    await once(child, 'spawn');
  } catch (error) {
    note(`No browser was opened (${(error as Error).message}). Paste the address into one.`);
  }
}

/**
 * Openers drop the fragment of a file address, and with it the question.
 * A page that forwards to the address keeps both.
 */
function forwardingFile(page: URL): string {
  const path = join(mkdtempSync(join(tmpdir(), 'knightpath-')), 'explore.html');
  const address = escape(page.href);
  writeFileSync(
    path,
    `<!doctype html><meta http-equiv="refresh" content="0;url=${address}"><a href="${address}">Open the explorer</a>\n`,
  );
  return path;
}
