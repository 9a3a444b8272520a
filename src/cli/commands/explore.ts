import type { Flags } from '../../notation/options.js';
import { print, toJson } from '../print/output.js';
import { questionCommand } from './ask.js';

interface ExploreOptions extends Flags {
  readonly open: boolean;
}

export const exploreCommand = questionCommand(
  'explore',
  'open the explorer, an interactive board, in a browser, and print its address',
  [
    'knightpath explore',
    'knightpath explore 0,0 1e30,7',
    'knightpath explore --map maze.txt',
    'knightpath explore a1 h8 --piece zebra --no-open',
  ],
  '[FROM TO]',
)
  .option('--no-open', 'only print the address')
  .action(async (words: string[], { open, json, ...options }: ExploreOptions) => {
    const page = new URL('../explorer.html', import.meta.url);
    const hasQuestion = words.length > 0 || Object.keys(options).length > 0;
    if (hasQuestion) {
      const { linkOf } = await import('../input/explorer-link.js');
      page.hash = await linkOf(words, options);
    }
    print(json ? toJson({ address: page.href }) : page.href);
    if (!open) return;
    const { openBrowser } = await import('../print/open-browser.js');
    await openBrowser(page);
  });
