import type { Store } from '../state/store.js';

/** Whether the text is on the clipboard. Where the browser refuses that, a notice shows the text. */
export async function copyOrShow(store: Store, text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    store.notify({ title: 'The browser refused to copy', text: 'Select this and copy it.', toCopy: text });
    return false;
  }
}
