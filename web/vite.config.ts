import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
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

export default defineConfig({
  plugins: [licences(), viteSingleFile()],
  logLevel: 'warn',
  build: {
    outDir: '../dist',
    emptyOutDir: false,
    modulePreload: false,
    rolldownOptions: { input: here('explorer.html') },
  },
});
