// Writes the functions of `knightpath code` once for z3, and prints that same text in each language and for the kernel.
import { readFileSync, writeFileSync } from 'node:fs';
import type ts from 'typescript';
import { LONG_SIDE } from '../src/notation/code-sizes.js';
import { assemblyScript, SYNTAX, type Syntax } from './code/languages.js';
import { printFunction } from './code/print.js';
import { specialise } from './code/specialise.js';
import { functionsIn } from './code/syntax.js';

const SOURCE = 'proofs/printed/source.ts';
const HEADING = `// Built from ${SOURCE} by \`npm run build\`.`;

function functionAt(path: string, name: string): ts.FunctionDeclaration {
  const found = functionsIn(readFileSync(path, 'utf8')).get(name);
  if (!found) throw new Error(`${path} has no function ${name}.`);
  return found;
}

const tail = functionAt('src/methods/formula/plane.ts', 'octantDistance');
const rectangle = functionAt(SOURCE, 'rectangle');
const sides = Array.from({ length: Number(LONG_SIDE) }, (_, i) => BigInt(i + 1));
const sizes = sides.flatMap((width) => sides.map((height) => ({ name: `size${width}x${height}`, width, height })));

const proved = [
  HEADING,
  "import { abs, max, min } from '../../dist/math/bigint.js';",
  ...['plane', 'quadrant', 'rectangle'].map((name) => specialise(name, functionAt(SOURCE, name), tail)),
  ...sizes.map(({ name, width, height }) => specialise(name, rectangle, tail, { width, height })),
  `export const SIZES = [${sizes.map(({ name, width, height }) => `{ w: ${width}n, h: ${height}n, distance: ${name} }`)}];`,
].join('\n\n');
writeFileSync('proofs/printed/functions.generated.ts', `${proved}\n`);

const forKernel = [...functionsIn(proved)]
  .filter(([name]) => !name.startsWith('size'))
  .flatMap(([name, node]) => printFunction(node, assemblyScript(name), false));
writeFileSync('kernel/distance.generated.ts', `${[HEADING, ...forKernel].join('\n')}\n`);

/** The functions share most of their lines, so each line is stored once. */
function pack(syntax: Syntax): object {
  const printed = [...functionsIn(proved)].map(
    ([name, node]) => [name, printFunction(node, syntax, name.startsWith('size'))] as const,
  );
  const lines = [...new Set(printed.flatMap(([, text]) => text))];
  const functions = Object.fromEntries(printed.map(([name, text]) => [name, text.map((line) => lines.indexOf(line))]));
  return { lines, functions };
}

const packed = Object.fromEntries(Object.entries(SYNTAX).map(([language, syntax]) => [language, pack(syntax)]));
const type = 'Record<string, { lines: string[]; functions: Record<string, number[]> }>';
writeFileSync(
  'src/notation/code.generated.ts',
  `${HEADING}\nexport const PRINTED: ${type} = ${JSON.stringify(packed)};\n`,
);
