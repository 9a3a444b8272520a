// Compiles the AssemblyScript kernel and embeds it in a module, so that using it needs no file loading.
// It runs build-code.ts too, so that this one script writes every generated file.
import asc from 'assemblyscript/asc';
import { writeFileSync } from 'node:fs';
import './build-code.js';

async function embed(source: string, target: string): Promise<void> {
  let binary: Uint8Array | string = '';
  const { error } = await asc.main(
    [source, '--outFile', 'kernel.wasm', '-O3', '--noAssert', '--runtime', 'stub', '--enable', 'simd'],
    {
      stderr: process.stderr,
      writeFile(_name, contents) {
        binary = contents;
      },
    },
  );
  if (error) throw error;
  const base64 = Buffer.from(binary).toString('base64');
  writeFileSync(target, `// Built from ${source} by \`npm run build\`.\nexport const KERNEL: string = '${base64}';\n`);
}

await embed('kernel/distances.ts', 'src/methods/formula/kernel.generated.ts');
await embed('kernel/rows.ts', 'src/cli/rows/kernel.generated.ts');
