// Replaces the files of an earlier run, and no others. A record in the folder has the SHA-256 of each one.
import { createHash } from 'node:crypto';
import { lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { badInput, quote } from '../../model/errors.js';

/** The record is hidden, unless the tools that will read the folder refuse hidden files. */
export const RECORDS = { hidden: '.knightpath-tests', visible: 'knightpath-tests' } as const;
const RECORD_NAMES: readonly string[] = Object.values(RECORDS);

/** Files are written in this folder and then moved, so that none is ever seen half written. */
const STAGING = '.knightpath-tests.partial';

const TEST_NAME = /^\d+\.(?:in|ans|out)$/;
const ENTRY = /^([\da-f]{64}) {2}(\d+\.(?:in|ans|out))$/;
/** What is left of an entry where the writing of a record was cut short. */
const START_OF_ENTRY = /^[\da-f]{0,64}$|^[\da-f]{64} {1,2}(?:\d+(?:\.(?:i|an?|ou?)?)?)?$/;

/** A full disk cuts a file at a multiple of this size. */
const BLOCK_BYTES = 512;

/** The text of each file, by its name. */
type Files = ReadonlyMap<string, string>;

/** The hash of each file, by its name, in the order of writing. */
type Hashes = ReadonlyMap<string, string>;

/**
 * Writes the files, or throws before anything has changed. Returns the names of the earlier run's files that were
 * removed and not replaced.
 */
export function replaceOwnFiles(folder: string, files: Files, recordName: string): string[] {
  if (folder === '' || statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw badInput(`${quote(folder)} is not a folder. Name a folder for the tests, which may be new.`);
  }
  // An earlier run may have had another layout.
  const recorded = new Map(RECORD_NAMES.flatMap((name) => [...readRecord(join(folder, name))]));
  const names = new Set([...files.keys(), ...recorded.keys()]);
  const present = [...names].filter((name) => exists(join(folder, name)));
  for (const name of present) {
    if (isOwn(folder, name, recorded, files.get(name))) continue;
    const why = recorded.has(name) ? 'has changed since knightpath wrote it' : 'was not written by knightpath';
    refuse(join(folder, name), why);
  }
  const staging = join(folder, STAGING);
  if (exists(staging) && !isOwnStaging(staging)) refuse(staging, 'was not written by knightpath');

  rmSync(staging, { recursive: true, force: true });
  mkdirSync(staging, { recursive: true });
  try {
    const record = Array.from(files, ([name, text]) => `${hashOf(text)}  ${name}\n`).join('');
    writeFileSync(join(staging, recordName), record);
    for (const [name, text] of files) writeFileSync(join(staging, name), text);

    // In this order, the record covers the folder's files at every moment.
    for (const name of present) rmSync(join(folder, name));
    for (const name of RECORD_NAMES) rmSync(join(folder, name), { force: true });
    for (const name of [recordName, ...files.keys()]) renameSync(join(staging, name), join(folder, name));
  } finally {
    rmSync(staging, { recursive: true });
  }
  return present.filter((name) => !files.has(name));
}

/** A record that was cut short still vouches for the files on its whole lines. */
function readRecord(path: string): Hashes {
  const hashes = new Map<string, string>();
  if (!exists(path)) return hashes;
  const why = "is not knightpath's record of its tests";
  if (!lstatSync(path).isFile()) refuse(path, why);
  const lines = readFileSync(path, 'utf8').trim().split(/\r?\n/);
  if (START_OF_ENTRY.test(lines[lines.length - 1])) lines.pop();
  for (const line of lines) {
    const [, hash, name] = ENTRY.exec(line) ?? refuse(path, why);
    hashes.set(name, hash);
  }
  return hashes;
}

/** Whether a file holds nothing of the user's. `due` is the text that is to replace it, if any is. */
function isOwn(folder: string, name: string, recorded: Hashes, due: string | undefined): boolean {
  const path = join(folder, name);
  if (!lstatSync(path).isFile()) return false;
  const text = readFileSync(path, 'utf8');
  if (text === due || hashOf(text) === recorded.get(name)) return true;

  // Version 1.0.0 wrote each file in place. If such a run was cut short, it left only the beginning of a file.
  if (text === '') return recorded.has(name);
  const isStartOfRecorded = due !== undefined && hashOf(due) === recorded.get(name) && due.startsWith(text);
  if (!isStartOfRecorded) return false;

  const endsInsideLine = !text.endsWith('\n') && due[text.length] !== '\n';
  if (endsInsideLine) return true;

  // A user who deletes the last lines also leaves a beginning. But that hardly ever ends at a block's end, with no
  // later file in the folder.
  const order = [...recorded.keys()];
  const hasLaterFile = order.slice(order.indexOf(name) + 1).some((later) => exists(join(folder, later)));
  return !hasLaterFile && Buffer.byteLength(text) % BLOCK_BYTES === 0;
}

function isOwnStaging(path: string): boolean {
  return (
    lstatSync(path).isDirectory() &&
    readdirSync(path).every((name) => RECORD_NAMES.includes(name) || TEST_NAME.test(name))
  );
}

function exists(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

function refuse(path: string, why: string): never {
  throw badInput(`${path} ${why}, so nothing was written. Move it away, or name another folder.`);
}

function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}
