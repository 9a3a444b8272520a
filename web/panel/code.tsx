// The function that `knightpath code` prints, where there is one for the question's board and piece.
import type { JSX } from 'preact';
import { LANGUAGES, type Language } from '../../src/notation/code-programs.js';
import { LARGEST } from '../../src/notation/code-sizes.js';
import { codeFor } from '../../src/notation/code.js';
import { isOpenKnight, type PageScene } from '../state/scene.js';
import type { Store } from '../state/store.js';
import { copyOrShow } from './copy.js';

const NAMES: Record<Language, string> = {
  cpp: 'C++',
  python: 'Python',
  java: 'Java',
  rust: 'Rust',
  javascript: 'JavaScript',
  typescript: 'TypeScript',
};

export function Code({ store, scene }: { store: Store; scene: PageScene }): JSX.Element | null {
  const { board } = scene.link;
  const isTooLarge = typeof board !== 'string' && board.some((side) => side > LARGEST);
  if (!isOpenKnight(scene) || isTooLarge) return null;
  async function copy(language: Language): Promise<void> {
    const isCopied = await copyOrShow(store, `${codeFor(language, board, false)}\n`);
    if (!isCopied) return;
    store.notify({ kind: 'news', title: 'Copied', text: `The ${NAMES[language]} function is ready to paste.` });
  }
  return (
    <details>
      <summary>Copy as code</summary>
      <p>A function for the distance between any two squares of this board, with coordinates from 0.</p>
      <div class="languages">
        {LANGUAGES.map((language) => (
          <button key={language} type="button" onClick={() => copy(language)}>
            {NAMES[language]}
          </button>
        ))}
      </div>
    </details>
  );
}
