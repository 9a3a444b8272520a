// The text that the proof is about: the built modules, the kernel's source, and the functions that are printed.
import { readFileSync } from 'node:fs';

export const CLAIMS = [
  'plane',
  'rectangle',
  'midline',
  'numbers',
  'boards',
  'shortcuts',
  'kernel',
  'printed',
  'products',
  'leaper-candidates',
  'leapers',
  'leaper-numbers',
].map((name) => `proofs/claims/${name}.js`);

function textOf(path: string): string {
  return readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');
}

export function replaceOnce(text: string, pattern: RegExp, replacement: string): string {
  const count = [...text.matchAll(new RegExp(pattern, 'g'))].length;
  if (count !== 1) throw new Error(`Expected ${pattern} once in the text, and found it ${count} times.`);
  return text.replace(pattern, replacement);
}

/** One turn of the kernel's loop, as a function that is handed its loads and returns what it would store. */
function kernelTurn(): string {
  const edits: [RegExp, string][] = [
    [/export function distances\(.*\{/, 'function fourDistances(v128, at, stride) {'],
    [/for \(.*\) \{/, '{'],
    [/v128\.store\(at \+ 4 \* stride, /, 'return ('],
  ];
  return edits.reduce((text, edit) => replaceOnce(text, ...edit), textOf('kernel/distances.ts'));
}

export function readSource(path: string): string {
  if (path.startsWith('dist/')) return textOf(path);
  const text = textOf(path.replace(/\.js$/, '.ts'));
  return path === 'proofs/claims/kernel.js' ? replaceOnce(text, /declare function .*/, '') + kernelTurn() : text;
}
