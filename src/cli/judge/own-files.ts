// Replaces the files of an earlier run, and no others. A record in the folder has the SHA-256 of each one.
import { createHash } from 'node:crypto';
import { lstatSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { badInput, quote } from '../../model/errors.js';

const RECORD = '.knightpath-tests';
const ENTRY = /^([\da-f]{64}) {2}(\d+\.(?:in|ans))$/;

/** Refuses before it changes anything. Returns the names of the earlier files that have no successor. */
export function replaceOwnFiles(folder: string, files: ReadonlyMap<string, string>): string[] {
  if (folder === '' || statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw badInput(`${quote(folder)} is not a folder. Name a folder for the tests, which may be new.`);
  }
  const path = (name: string): string => join(folder, name);
  const exists = (name: string): boolean => lstatSync(path(name), { throwIfNoEntry: false }) !== undefined;
  const contents = (name: string): Buffer | undefined =>
    lstatSync(path(name)).isFile() ? readFileSync(path(name)) : undefined;
  const refuse = (name: string, why: string): never => {
    throw badInput(`${path(name)} ${why}, so nothing was written. Move it away, or name another folder.`);
  };

  const recorded = new Map<string, string>();
  for (const line of exists(RECORD) ? (contents(RECORD) ?? '').toString().trim().split(/\r?\n/) : []) {
    const [, hash, name] = ENTRY.exec(line) ?? refuse(RECORD, "is not knightpath's record of its tests");
    recorded.set(name, hash);
  }
  const present = [...new Set([...files.keys(), ...recorded.keys()])].filter(exists);
  for (const name of present) {
    if (!recorded.has(name)) refuse(name, 'was not written by knightpath');
    if (hashOf(contents(name) ?? '') !== recorded.get(name)) refuse(name, 'has changed since knightpath wrote it');
  }

  // In this order, the record covers whatever an interrupted run leaves.
  mkdirSync(folder, { recursive: true });
  for (const name of present) rmSync(path(name));
  writeFileSync(path(RECORD), Array.from(files, ([name, text]) => `${hashOf(text)}  ${name}\n`).join(''));
  for (const [name, text] of files) writeFileSync(path(name), text, { flag: 'wx' });
  return present.filter((name) => !files.has(name));
}

function hashOf(contents: string | Buffer): string {
  return createHash('sha256').update(contents).digest('hex');
}
