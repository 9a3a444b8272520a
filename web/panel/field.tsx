// A text field that answers as it is typed in, and complains only once the typing stops.
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Link } from '../../src/notation/link.js';
import { changeSetting } from '../state/edits.js';
import { noticeOf, type Edit, type Notice, type Store } from '../state/store.js';

export interface Typo {
  readonly text: string;
  readonly offer?: { readonly label: string; accept(): void };
}

export interface Form {
  readonly store: Store;
  readonly complain: (typo: Typo | undefined) => void;
}

interface Props {
  readonly form: Form;
  readonly label: string;
  readonly value: string;
  readonly placeholder?: string;
  readonly edit: (text: string) => Edit;
  /** A change of setting under which refused text would do. */
  readonly offer?: (text: string) => { readonly label: string; readonly edit: Edit } | undefined;
  /** What the user should be told about an accepted change. */
  readonly remark?: (before: Link, after: Link) => Notice | undefined;
}

const PAUSE_MS = 900;

export function Field({
  form: { store, complain },
  label,
  value,
  placeholder,
  edit,
  offer,
  remark,
}: Props): JSX.Element {
  const [draft, setDraft] = useState<{ text: string; framing: number; typo?: string; isTold?: boolean }>();
  // One spell of typing is one change to the link it began with: on the way to 100x100, 100x1 must not move the target.
  const spell = useRef<{ before: Link; framing: number } | undefined>(undefined);
  const current = draft?.framing === store.state.framing ? draft : undefined;
  const told = current?.isTold ? current.typo : undefined;
  const tell = (): void => setDraft((now) => now && { ...now, isTold: true });

  useEffect(() => {
    const timer = setTimeout(tell, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [current?.text]);
  useEffect(() => {
    if (told === undefined) return undefined;
    const way = offer?.(current?.text ?? '');
    complain({
      text: `${label}: ${told}`,
      offer: way && { label: way.label, accept: () => changeSetting(store, way.edit) },
    });
    return () => complain(undefined);
  }, [told, current?.text]);
  // A change made elsewhere replaces a draft that was left with a fault.
  useLayoutEffect(() => setDraft((now) => (now?.typo ? undefined : now)), [store.state.depth]);

  const type = (text: string): void => {
    const replace = spell.current?.framing === store.state.framing;
    const before = replace && spell.current ? spell.current.before : store.state.link;
    const { depth } = store.state;
    let typo: string | undefined;
    try {
      store.apply(() => edit(text)(before), { replace, reframe: true });
      if (replace || store.state.depth > depth) spell.current = { before, framing: store.state.framing };
      if (remark) store.notify(remark(before, store.state.link));
    } catch (error) {
      typo = noticeOf(error, label).text;
    }
    setDraft({ text, typo, framing: store.state.framing });
  };
  const leave = (): void => {
    spell.current = undefined;
    setDraft((now) => (now?.typo ? { ...now, isTold: true } : undefined));
  };
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        value={current?.text ?? value}
        placeholder={placeholder}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        aria-invalid={told !== undefined}
        onInput={(event) => type(event.currentTarget.value)}
        onKeyDown={({ key }) => (key === 'Enter' ? leave() : key === 'Escape' && setDraft(undefined))}
        onBlur={leave}
      />
    </label>
  );
}
