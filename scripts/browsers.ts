// The browsers for the explorer's tests and benchmark. Their drivers bring none of their own.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const PAGE = new URL('../dist/explorer.html', import.meta.url).href;

export const NO_CHROMIUM = 'No Chromium was found. Put it on PATH, or set CHROMIUM to its path.';
export const NO_FIREFOX = 'No Firefox was found. Put it on PATH, or set FIREFOX to its path.';

export function findChromium(): string | undefined {
  return process.env.CHROMIUM || findOnPath(['chromium', 'chromium-browser', 'google-chrome']);
}

export function findFirefox(): string | undefined {
  return process.env.FIREFOX || findOnPath(['firefox-esr', 'firefox']);
}

function findOnPath(names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find((path) => existsSync(path));
}
