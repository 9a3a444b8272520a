// The state is the link. Each change is written and read back before it is kept, so the address always opens.
import { useEffect, useState } from 'preact/hooks';
import { KnightpathError } from '../../src/index.js';
import { readLink, writeLink, type Link } from '../../src/notation/link.js';
import { OPENING } from './examples.js';
import { UndoHistory } from './undo-history.js';

export type Edit = (link: Link) => Link;

export interface Notice {
  readonly title: string;
  readonly text: string;
  /** A notice with no kind is a refusal. A loss offers to undo the change. */
  readonly kind?: 'news' | 'loss';
  /** Text for the user to select and copy. */
  readonly toCopy?: string;
}

export type Tool = 'move' | 'block' | 'erase' | 'practice';

export interface State {
  readonly link: Link;
  /** Grows whenever the board should be framed afresh. */
  readonly framing: number;
  /** Grows with each step, forward or back, and each example. A mode lasts for one moment: see `useMode`. */
  readonly moment: number;
  /** How many changes can be undone. */
  readonly depth: number;
  readonly canRedo: boolean;
  /** The tool to use outside practice. Whether practice is on is part of the link. */
  readonly tool: Exclude<Tool, 'practice'>;
  readonly notice?: Notice;
}

export interface ChangeOptions {
  /** Makes no step in the history. */
  readonly replace?: boolean;
  /** Frames the board afresh, on the view that the edit gives or else on the question. */
  readonly reframe?: boolean;
  /** The edit brings a whole new question, which starts with the Move tool. */
  readonly isNewQuestion?: boolean;
}

export class Store {
  state: State;
  onChange?: (state: State) => void;
  /** The link as of the last change. `state.link` differs from it only while a drag is previewed. */
  #kept: Link;
  readonly #history: UndoHistory;

  constructor() {
    const { link, notice } = readAddress();
    this.state = { link, notice, framing: 0, moment: 0, depth: 0, canRedo: false, tool: 'move' };
    this.#kept = link;
    this.#history = new UndoHistory(writeLink(link));
    addEventListener('popstate', () => {
      const { link, notice } = readAddress();
      const isNewQuestion = this.#history.follow(writeLink(link));
      this.#arrive();
      if (isNewQuestion) this.#set({ notice, tool: 'move' });
    });
  }

  get address(): string {
    return new URL(`#${writeLink(this.#kept)}`, location.href).href;
  }

  /** Makes a change. Throws a KnightpathError, and changes nothing, if the result is not a valid link. */
  apply(edit: Edit, { replace = false, reframe = false, isNewQuestion = false }: ChangeOptions = {}): void {
    const text = writeLink(edit(reframe ? withoutView(this.state.link) : this.state.link));
    const isStep = !replace && text !== writeLink(this.#kept);
    const link = readLink(text);
    this.#kept = link;
    const { framing, moment, notice, tool } = this.state;
    if (isStep) this.#history.add(text);
    else this.#history.replace(text);
    const isNewMoment = isStep || (reframe && !replace);
    this.#set({
      link,
      tool: isNewQuestion ? 'move' : tool,
      framing: reframe ? framing + 1 : framing,
      moment: isNewMoment ? moment + 1 : moment,
      notice: replace ? notice : undefined,
    });
  }

  /** `apply`, with a refusal shown as a notice. */
  change(edit: Edit, options?: ChangeOptions): void {
    try {
      this.apply(edit, options);
    } catch (error) {
      this.#set({ link: this.#kept, notice: noticeOf(error, 'Nothing was changed') });
    }
  }

  /** Shows an example, or a link that was pasted. */
  open(address: string): void {
    this.change(openLink(address), { reframe: true, isNewQuestion: true });
  }

  /** Shows a drag in progress. The next change keeps what is shown, and `abandon` drops it. */
  preview(edit: Edit): void {
    const link = edit(this.state.link);
    if (link !== this.state.link) this.#set({ link });
  }

  abandon(): void {
    this.#set({ link: this.#kept });
  }

  /**
   * Records the camera's view in the link, without disturbing a drag.
   * If the link would pass a limit, the view is left out.
   */
  noteView(view: Link['view']): void {
    try {
      this.#history.replace(writeLink({ ...this.#kept, view }));
    } catch (error) {
      if (error instanceof KnightpathError) return;
      throw error;
    }
    this.#kept = { ...this.#kept, view };
    this.state = { ...this.state, link: { ...this.state.link, view } };
  }

  undo(): void {
    if (this.#history.go(-1)) this.#arrive();
  }

  redo(): void {
    if (this.#history.go(1)) this.#arrive();
  }

  /** Takes back the step that was just made, as if it had never been. */
  retract(): void {
    this.#history.retract();
    this.#arrive();
  }

  chooseTool(tool: State['tool']): void {
    this.#set({ tool });
  }

  notify(notice: Notice | undefined): void {
    this.#set({ notice });
  }

  /** Shows the history's current link. */
  #arrive(): void {
    this.#kept = readLink(this.#history.current);
    const { framing, moment } = this.state;
    this.#set({ link: this.#kept, notice: undefined, framing: framing + 1, moment: moment + 1 });
  }

  #set(changes: Partial<State>): void {
    const { depth, canRedo } = this.#history;
    this.state = { ...this.state, ...changes, depth, canRedo };
    this.onChange?.(this.state);
  }
}

export function useStore(): Store {
  const [store] = useState(() => new Store());
  const [, redraw] = useState(store.state);
  store.onChange = redraw;
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const isTyping = event.target instanceof HTMLInputElement && event.target.type === 'text';
      const action = isTyping ? undefined : shortcutOf(event);
      if (!action) return;
      event.preventDefault();
      store[action]();
    };
    const onPaste = (event: ClipboardEvent): void => {
      const text = event.clipboardData?.getData('text') ?? '';
      const isLink = /(^|#)v=\d/.test(text.trim());
      if (!isLink) return;
      event.preventDefault();
      store.open(text);
    };
    addEventListener('keydown', onKey);
    addEventListener('paste', onPaste);
    return () => {
      removeEventListener('keydown', onKey);
      removeEventListener('paste', onPaste);
    };
  }, [store]);
  return store;
}

function shortcutOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): 'undo' | 'redo' | undefined {
  const letter = key.toLowerCase();
  if (letter === 'z' && (ctrlKey || metaKey)) return shiftKey ? 'redo' : 'undo';
  // On a Mac, Command+Y opens the browser's history.
  return letter === 'y' && ctrlKey ? 'redo' : undefined;
}

/** State that ends by itself at the next step, Undo or example, such as playback or a lifted piece. */
export function useMode<T>(store: Store): [T | undefined, (value: T | undefined) => void] {
  const [mode, setMode] = useState<{ value: T | undefined; moment: number }>();
  return [
    mode?.moment === store.state.moment ? mode.value : undefined,
    (value) => setMode({ value, moment: store.state.moment }),
  ];
}

/** Only the part after # counts, so the link may be to any copy of the page. */
export function openLink(address: string): Edit {
  return (link) => (address.trim() ? readLink(address.slice(address.indexOf('#') + 1).trim()) : link);
}

export function withoutView(link: Link): Link {
  return { ...link, view: undefined };
}

export function noticeOf(error: unknown, title: string): Notice {
  if (!(error instanceof KnightpathError)) throw error;
  return { title, text: error.message };
}

/** The link in the browser's address. If that cannot be read, gives the opening example and a notice. */
function readAddress(): Pick<State, 'link' | 'notice'> {
  try {
    return { link: readLink(location.hash.slice(1) || OPENING) };
  } catch (error) {
    return { link: readLink(OPENING), notice: noticeOf(error, 'This link could not be opened, so here is an example') };
  }
}
