import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { OUTLINES } from '../../src/draw/outlines.js';
import { saveSvg } from '../save-svg.js';
import type { PageScene } from '../state/scene.js';
import { noticeOf, type Notice, type Store } from '../state/store.js';
import { isPending, type PageAnswer } from '../work/use-answer.js';
import { Button } from './button.js';
import { copyOrShow } from './copy.js';

const COPIED_MS = 2000;

const LOCAL_LINK: Notice = {
  kind: 'news',
  title: 'This link holds the path of a file on this machine',
  text: 'Someone else can paste it into their own copy of this page.',
};

export function Header({ store, scene, answer }: { store: Store; scene: PageScene; answer: PageAnswer }): JSX.Element {
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setCopied(false), COPIED_MS);
    return () => clearTimeout(timer);
  }, [isCopied]);
  async function copy(): Promise<void> {
    if (!(await copyOrShow(store, store.address))) return;
    setCopied(true);
    if (location.protocol === 'file:') store.notify(LOCAL_LINK);
  }
  const save = (): Promise<void> =>
    saveSvg(scene, answer).catch((error: unknown) => store.notify(noticeOf(error, 'No picture was saved')));
  return (
    <header>
      <h1>
        <svg viewBox="10 8 80 84" aria-hidden="true">
          <path d={OUTLINES.knight.body} />
        </svg>
        knightpath
      </h1>
      <Button icon="undo" label="Undo" disabled={store.state.depth === 0} onClick={() => store.undo()} />
      <Button icon="redo" label="Redo" disabled={!store.state.canRedo} onClick={() => store.redo()} />
      <Button icon="save" label="Save as SVG" disabled={isPending(answer)} onClick={save} />
      <Button
        class="copy"
        icon={isCopied ? 'done' : 'link'}
        label={isCopied ? 'Copied' : 'Copy link'}
        worded
        onClick={copy}
      />
    </header>
  );
}
