// A text field that answers as it is typed in, and complains only once the typing stops.
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Link } from '../../src/notation/link.js';
import { haveSameNumbers, withShortNumbers } from '../numbers.js';
import { changeSetting } from '../state/edits.js';
import { noticeOf, withoutView, type Edit, type Notice, type Store } from '../state/store.js';

/** A complaint about a field's text, for the status to show. */
export interface Typo {
  readonly text: string;
  readonly offer?: { readonly label: string; accept(): void };
}

export interface Form {
  readonly store: Store;
  readonly complain: (typo: Typo | undefined) => void;
}

interface FieldProps {
  readonly form: Form;
  readonly label: string;
  readonly value: string;
  readonly placeholder?: string;
  /** The change that a text asks for. Either this function or the edit throws if the text is refused. */
  readonly edit: (text: string) => Edit;
  /** Offers a change of board under which a refused text would be accepted. */
  readonly offer?: (text: string) => { readonly label: string; readonly edit: Edit } | undefined;
  /** What the user should be told about an accepted change. */
  readonly remark?: (before: Link, after: Link) => Notice | undefined;
  /** Whether the text is a whole new question, as a position or a link is. */
  readonly isNewQuestion?: boolean;
}

/** The text in the field. A change made elsewhere starts a new moment, and so replaces it. */
interface TypedText {
  readonly text: string;
  readonly moment: number;
  /** Why the text was refused, if it was. */
  readonly typo?: string;
  /** Whether the typing has paused or ended, so that the typo may be shown. */
  readonly isTold?: boolean;
  /**
   * The link as it was when the user left a refused text.
   * Any change of it, such as a move that is played, ends the complaint.
   */
  readonly leftAt?: Link;
}

/** A typo is shown once no key has been typed for this long. */
const PAUSE_MS = 900;

export function Field({
  form: { store, complain },
  label,
  value,
  placeholder,
  edit,
  offer,
  remark,
  isNewQuestion,
}: FieldProps): JSX.Element {
  const [typed, setTyped] = useState<TypedText>();
  // All the keys of one spell of typing make one change, to the link as it was before the first key. Otherwise, on the
  // way to 100x100, the board 100x1 would move the target.
  const spell = useRef<{ before: Link; moment: number } | undefined>(undefined);
  const [accepted, setAccepted] = useState('');
  const isAbandoned = typed?.leftAt !== undefined && typed.leftAt !== store.state.link;
  const current = typed?.moment === store.state.moment && !isAbandoned ? typed : undefined;
  const told = current?.isTold ? current.typo : undefined;
  const tell = (): void => setTyped((now) => now && { ...now, isTold: true });

  useEffect(() => {
    const timer = setTimeout(tell, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [current?.text]);
  useEffect(() => {
    if (told === undefined) return undefined;
    const remedy = offer?.(current?.text ?? '');
    complain({
      text: `${label}: ${withShortNumbers(told, current?.text)}`,
      offer: remedy && { label: remedy.label, accept: () => changeSetting(store, remedy.edit) },
    });
    return () => complain(undefined);
  }, [told, current?.text]);

  const type = (text: string): void => {
    const begun = spell.current?.moment === store.state.moment ? spell.current : undefined;
    const before = begun?.before ?? store.state.link;
    const { depth } = store.state;
    let typo: string | undefined;
    try {
      store.apply(() => edit(text)(withoutView(before)), {
        replace: begun !== undefined,
        reframe: true,
        isNewQuestion,
      });
      const hasMadeStep = begun !== undefined || store.state.depth > depth;
      if (hasMadeStep) spell.current = { before, moment: store.state.moment };
      if (remark) store.notify(remark(before, store.state.link));
      setAccepted(text);
    } catch (error) {
      typo = noticeOf(error, label).text;
      // A refused text changes nothing, even if it began well, as 30x begins with 30.
      if (begun) store.retract();
    }
    setTyped({ text, typo, moment: store.state.moment });
  };
  const leave = (): void => {
    spell.current = undefined;
    const { link } = store.state;
    setTyped((now) => (now?.typo ? { leftAt: link, ...now, isTold: true } : undefined));
  };
  // The user's own spelling of a number stays, so 1000000 does not turn into 1e6.
  const settledText = haveSameNumbers(accepted, value) ? accepted : value;
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        value={current?.text ?? settledText}
        placeholder={placeholder}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        aria-invalid={told !== undefined}
        onInput={(event) => type(event.currentTarget.value)}
        onKeyDown={({ key }) => {
          if (key === 'Enter') leave();
          if (key === 'Escape') setTyped(undefined);
        }}
        onBlur={leave}
      />
    </label>
  );
}
