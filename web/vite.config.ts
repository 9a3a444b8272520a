import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { defineConfig, type Plugin } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** The page is passed on alone, so it carries its own licence and that of every package bundled into it. */
function licences(): Plugin {
  return {
    name: 'licences',
    transformIndexHtml: {
      order: 'post',
      handler(html, { chunk }) {
        const folders = new Map([['knightpath', here('..')]]);
        for (const id of chunk?.moduleIds ?? []) {
          const [folder, name] = /^.*\/node_modules\/([^/]+)/.exec(id) ?? [];
          if (folder) folders.set(name, folder);
        }
        const notices = [...folders].map(([name, folder]) => `${name}\n\n${readFileSync(`${folder}/LICENSE`, 'utf8')}`);
        return `${html}<!-- Licences\n\n${notices.join('\n\n')}-->\n`;
      },
    },
  };
}

/** The worker holds the whole library, and is half of the page unless it is packed. */
function packedWorker(): Plugin {
  return {
    name: 'packed-worker',
    transform(code, id) {
      if (!id.endsWith('?worker&inline')) return undefined;
      const literal = /const jsContent = (".*");/.exec(code)?.[1] ?? this.error('The inline worker was not found.');
      const packed = gzipSync(JSON.parse(literal) as string, { level: 9 }).toString('base64');
      return `
        const bytes = Uint8Array.from(atob('${packed}'), (byte) => byte.charCodeAt(0));
        const script = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
        const blob = await new Response(script, { headers: { 'content-type': 'text/javascript' } }).blob();
        const url = URL.createObjectURL(blob);
        export default function () { return new Worker(url); }`;
    },
  };
}

export default defineConfig({
  plugins: [packedWorker(), licences(), viteSingleFile()],
  logLevel: 'warn',
  build: {
    outDir: '../dist',
    emptyOutDir: false,
    modulePreload: false,
    rolldownOptions: { input: here('explorer.html') },
  },
});
