import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

/** The files of some cycle, with the first again at the end. */
function findCycle(imports: Map<string, string[]>): string[] | undefined {
  const done = new Set<string>();
  function follow(file: string, path: string[]): string[] | undefined {
    if (path.includes(file)) return [...path.slice(path.indexOf(file)), file];
    if (done.has(file)) return undefined;
    done.add(file);
    return firstOf(imports.get(file) ?? [], [...path, file]);
  }
  const firstOf = (files: string[], path: string[]) => files.map((file) => follow(file, path)).find(Boolean);
  return firstOf([...imports.keys()], []);
}

test('src has no import cycle, counting imports of types and lazy ones', () => {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ts'));
  const importsOf = (file: string) =>
    ts
      .preProcessFile(readFileSync(join('src', file), 'utf8'))
      .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
      .map(({ fileName }) => join(dirname(file), fileName.replace(/\.js$/, '.ts')));
  const imports = new Map(files.map((file) => [file, importsOf(file)]));
  expect(findCycle(imports)).toBeUndefined();

  imports.get(join('model', 'errors.ts'))?.push('index.ts');
  expect(findCycle(imports)).toContain('index.ts');
});
