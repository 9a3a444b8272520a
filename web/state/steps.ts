// The links that Undo and Redo move through, and the address that shows the current one. Browsers keep only 50 entries
// of history, so the list is the page's own.

/** Browsers ration changes of the address, so a stream of them is written once it pauses. */
const WRITE_AFTER_MS = 150;

export class Steps {
  /** How many steps can be undone. */
  depth = 0;
  readonly #links: string[];
  #unwritten: { timer: ReturnType<typeof setTimeout>; isEntry: boolean } | undefined;

  constructor(first: string) {
    this.#links = [first];
    history.replaceState(0, '');
  }

  get current(): string {
    return this.#links[this.depth];
  }

  add(text: string): void {
    this.#write();
    this.#links.splice(++this.depth, Infinity, text);
    history.pushState(this.depth, '', `#${text}`);
  }

  replace(text: string): void {
    this.#links[this.depth] = text;
    this.#writeSoon(false);
  }

  /** Whether there was a step to go to. */
  go(by: 1 | -1): boolean {
    if (this.#links[this.depth + by] === undefined) return false;
    if (!this.#unwritten?.isEntry) this.#write();
    this.depth += by;
    this.#writeSoon(true);
    return true;
  }

  /** The browser has gone to `text`: a step of the list, or else a new one. */
  follow(text: string): void {
    clearTimeout(this.#unwritten?.timer);
    this.#unwritten = undefined;
    if (this.#links[history.state as number] === text) this.depth = history.state as number;
    else this.#links.splice(++this.depth, Infinity, text);
    history.replaceState(this.depth, '');
  }

  #writeSoon(isEntry: boolean): void {
    clearTimeout(this.#unwritten?.timer);
    const timer = setTimeout(() => this.#write(), WRITE_AFTER_MS);
    this.#unwritten = { timer, isEntry: isEntry || this.#unwritten?.isEntry === true };
  }

  #write(): void {
    if (!this.#unwritten) return;
    clearTimeout(this.#unwritten.timer);
    history[this.#unwritten.isEntry ? 'pushState' : 'replaceState'](this.depth, '', `#${this.current}`);
    this.#unwritten = undefined;
  }
}
