// The links that Undo and Redo move through, and the address that shows the current link.
//
// A step is one change in this list, and an entry is one item of the browser's history. Browsers keep only 50 entries,
// so the page keeps the list itself. An entry holds just its own number. The difference of two numbers tells how far
// Back or Forward went, and the list then undoes or redoes that many steps.

/** Browsers ration changes of the address, so a stream of them is written once it pauses. */
const WRITE_AFTER_MS = 150;

export class UndoHistory {
  /** How many steps can be undone. */
  depth = 0;
  readonly #links: string[];
  /** The steps that could be redone before the newest step was added. `retract` brings them back. */
  #displaced: string[] = [];
  /** The number of the browser's current entry. */
  #entry: number;
  /** Entries outside these two were made before the page was last loaded, so the list does not have their links. */
  #firstEntry: number;
  #lastEntry: number;
  /** A change of the address that is still to be written, either as a new entry or over the current one. */
  #unwritten: { timer: ReturnType<typeof setTimeout>; isEntry: boolean } | undefined;

  constructor(first: string) {
    this.#links = [first];
    this.#entry = entryInHistory() ?? 0;
    this.#firstEntry = this.#entry;
    this.#lastEntry = this.#entry;
    history.replaceState(this.#entry, '');
  }

  get current(): string {
    return this.#links[this.depth];
  }

  get canRedo(): boolean {
    return this.depth < this.#links.length - 1;
  }

  /** Adds a step and writes its entry at once. The entry before it is first brought up to date. */
  add(text: string): void {
    this.#write();
    this.#append(text);
    this.#writeSoon(true);
    this.#write();
  }

  replace(text: string): void {
    this.#links[this.depth] = text;
    this.#writeSoon(false);
  }

  /** Takes back the step that was just added, and leaves nothing of it to redo. */
  retract(): void {
    this.#links.splice(this.depth, 1, ...this.#displaced);
    this.depth--;
    this.#writeSoon(false);
  }

  /** Redoes or undoes one step. Returns false if there is no such step. */
  go(by: 1 | -1): boolean {
    if (this.#links[this.depth + by] === undefined) return false;
    this.depth += by;
    // A step that is redone needs an entry, for Back to undo it.
    this.#writeSoon(by > 0);
    return true;
  }

  /** The browser has gone to an entry whose address is `text`. Returns whether that link is new to the list. */
  follow(text: string): boolean {
    clearTimeout(this.#unwritten?.timer);
    this.#unwritten = undefined;
    const previous = this.#entry;
    const known = entryInHistory();
    this.#entry = known ?? previous + 1;
    if (known === undefined || known > this.#lastEntry) {
      this.#lastEntry = this.#entry;
      this.#append(text);
      history.replaceState(this.#entry, '');
      return true;
    }
    if (known < this.#firstEntry) {
      this.#firstEntry = known;
      this.#links.unshift(text);
      this.depth = 0;
      return true;
    }
    // Undo leaves spare entries behind. With nothing left to undo, Back passes over them.
    if (known < previous && this.depth === 0) history.back();
    this.depth = Math.max(0, Math.min(this.#links.length - 1, this.depth + known - previous));
    history.replaceState(known, '', `#${this.current}`);
    return false;
  }

  #append(text: string): void {
    this.depth++;
    this.#displaced = this.#links.splice(this.depth, Infinity, text);
  }

  #writeSoon(isEntry: boolean): void {
    clearTimeout(this.#unwritten?.timer);
    const timer = setTimeout(() => this.#write(), WRITE_AFTER_MS);
    this.#unwritten = { timer, isEntry: isEntry || this.#unwritten?.isEntry === true };
  }

  #write(): void {
    if (!this.#unwritten) return;
    const { timer, isEntry } = this.#unwritten;
    clearTimeout(timer);
    this.#unwritten = undefined;
    if (isEntry) {
      this.#entry++;
      this.#lastEntry = this.#entry;
      history.pushState(this.#entry, '', `#${this.current}`);
    } else {
      history.replaceState(this.#entry, '', `#${this.current}`);
    }
  }
}

/** The number of the browser's current entry. An address that the user has just entered has none. */
function entryInHistory(): number | undefined {
  return typeof history.state === 'number' ? history.state : undefined;
}
