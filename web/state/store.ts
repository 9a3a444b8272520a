// The state is the link. Each change is written and read back before it is kept, so the address always opens.
import { useEffect, useState } from 'preact/hooks';
import { KnightpathError } from '../../src/index.js';
import { readLink, writeLink, type Link } from '../../src/notation/link.js';
import { OPENING } from './examples.js';

export type Edit = (link: Link) => Link;

export interface Notice {
  readonly title: string;
  readonly text: string;
}

export interface State {
  readonly link: Link;
  /** Grows whenever the board should be framed afresh. */
  readonly framing: number;
  /** How many changes can be undone. */
  readonly depth: number;
  readonly notice?: Notice;
}

export interface ChangeOptions {
  /** Makes no step in the history. */
  readonly replace?: boolean;
  readonly reframe?: boolean;
}

/** Browsers ration changes of the address, so a stream of them is written once it pauses. */
const WRITE_AFTER_MS = 150;

export class Store {
  state: State;
  onChange?: (state: State) => void;
  #kept: Link;
  #unwritten: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    this.state = opened(0);
    this.#kept = this.state.link;
    addEventListener('popstate', () => {
      clearTimeout(this.#unwritten);
      this.#unwritten = undefined;
      const state = opened(this.state.framing + 1);
      this.#kept = state.link;
      this.#set({ notice: undefined, ...state });
    });
  }

  get address(): string {
    return new URL(`#${writeLink(this.#kept)}`, location.href).href;
  }

  /** Throws a KnightpathError, and changes nothing, if the result is no link. */
  apply(edit: Edit, { replace = false, reframe = false }: ChangeOptions = {}): void {
    const edited = edit(this.state.link);
    const text = writeLink(reframe ? { ...edited, view: undefined } : edited);
    const isStep = !replace && text !== writeLink(this.#kept);
    const link = readLink(text);
    if (isStep && this.#unwritten) this.#write();
    this.#kept = link;
    const { depth, framing, notice } = this.state;
    if (isStep) history.pushState(depth + 1, '', `#${text}`);
    else this.#writeSoon();
    this.#set({
      link,
      depth: depth + Number(isStep),
      framing: framing + Number(reframe),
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

  /** Shows a drag in progress. The next change keeps it, and `abandon` does not. */
  preview(edit: Edit): void {
    const link = edit(this.state.link);
    if (link !== this.state.link) this.#set({ link });
  }

  abandon(): void {
    this.#set({ link: this.#kept });
  }

  /** Leaves a drag in progress alone. A link with no room for the view goes without. */
  noteView(view: Link['view']): void {
    try {
      writeLink({ ...this.#kept, view });
    } catch (error) {
      if (error instanceof KnightpathError) return;
      throw error;
    }
    this.#kept = { ...this.#kept, view };
    this.state = { ...this.state, link: { ...this.state.link, view } };
    this.#writeSoon();
  }

  undo(): void {
    if (this.state.depth > 0) history.back();
  }

  notify(notice: Notice | undefined): void {
    this.#set({ notice });
  }

  #writeSoon(): void {
    clearTimeout(this.#unwritten);
    this.#unwritten = setTimeout(() => this.#write(), WRITE_AFTER_MS);
  }

  #write(): void {
    clearTimeout(this.#unwritten);
    this.#unwritten = undefined;
    history.replaceState(this.state.depth, '', this.address);
  }

  #set(changes: Partial<State>): void {
    this.state = { ...this.state, ...changes };
    this.onChange?.(this.state);
  }
}

export function useStore(): Store {
  const [store] = useState(() => new Store());
  store.onChange = useState(store.state)[1];
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const isTyping = event.target instanceof HTMLInputElement && event.target.type === 'text';
      if (isTyping || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z') return;
      event.preventDefault();
      if (event.shiftKey) history.forward();
      else store.undo();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [store]);
  return store;
}

export function noticeOf(error: unknown, title: string): Notice {
  if (!(error instanceof KnightpathError)) throw error;
  return { title, text: error.message };
}

function opened(framing: number): State {
  const depth = typeof history.state === 'number' ? history.state : 0;
  try {
    return { link: readLink(location.hash.slice(1) || OPENING), framing, depth };
  } catch (error) {
    const notice = noticeOf(error, 'This link could not be opened, so here is an example');
    return { link: readLink(OPENING), framing, depth, notice };
  }
}
