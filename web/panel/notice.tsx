// A refusal, a loss or news. It stays until the next change, or Escape.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Notice, Store } from '../state/store.js';
import { Button } from './button.js';

export function NoticeBox({ store, notice }: { store: Store; notice: Notice }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current as HTMLDivElement;
    const { style } = document.documentElement;
    const onKey = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape') store.notify(undefined);
    };
    const uncoverFocus = (): void => {
      const focused = document.activeElement;
      if (!focused || focused === document.body || element.contains(focused)) return;
      const control = focused.getBoundingClientRect();
      const cover = element.getBoundingClientRect();
      const isCovered = control.bottom > cover.top && control.left < cover.right;
      if (isCovered) focused.scrollIntoView({ block: 'nearest' });
    };
    style.setProperty('--notice', `${element.offsetHeight + 20}px`);
    uncoverFocus();
    addEventListener('keydown', onKey);
    addEventListener('focusin', uncoverFocus);
    return () => {
      style.removeProperty('--notice');
      removeEventListener('keydown', onKey);
      removeEventListener('focusin', uncoverFocus);
    };
  }, [notice]);
  return (
    <div ref={box} class={`notice ${notice.kind ?? 'refusal'}`} role="alert">
      <p>
        <b>{notice.title}.</b> {notice.text}
      </p>
      {notice.kind === 'loss' && <Button icon="undo" label="Go back" worded onClick={() => store.undo()} />}
      <Button icon="close" label="Dismiss" onClick={() => store.notify(undefined)} />
      {notice.toCopy !== undefined && <TextToCopy text={notice.toCopy} />}
    </div>
  );
}

function TextToCopy({ text }: { text: string }): JSX.Element {
  const area = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    const element = area.current as HTMLTextAreaElement;
    element.focus();
    element.select();
    element.scrollTop = 0;
  }, [text]);
  // Code keeps its lines, and a link is wrapped.
  const wrap = text.includes('\n') ? 'off' : 'soft';
  return <textarea ref={area} aria-label="Text to copy" readOnly rows={6} wrap={wrap} value={text} />;
}
