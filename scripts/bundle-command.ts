// Builds the command as a few CommonJS files. Loading it as some sixty ES modules takes twice as long as starting Node.
import { chmodSync, writeFileSync } from 'node:fs';
import { build } from 'vite';

await build({
  configFile: false,
  logLevel: 'warn',
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist/cli',
    target: 'node20',
    // Node reads all of a file before it runs any, so a shorter one starts sooner.
    minify: true,
    rolldownOptions: {
      output: {
        format: 'cjs',
        entryFileNames: '[name].js',
        chunkFileNames: '[name].js',
        codeSplitting: { groups: [{ name: 'core', tags: ['$initial'], test: (id) => !id.endsWith('cli/main.ts') }] },
      },
    },
  },
});
writeFileSync('dist/cli/package.json', '{ "type": "commonjs" }\n');
chmodSync('dist/cli/main.js', 0o755);
