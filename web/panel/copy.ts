import type { Store } from '../state/store.js';

/** Copies text to the clipboard. If the browser refuses, shows the text in a notice and returns false. */
export async function copyOrShow(store: Store, text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    store.notify({ title: 'The browser refused to copy', text: 'Select this and copy it.', toCopy: text });
    return false;
  }
}
