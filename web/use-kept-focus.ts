// A control that goes away while it has the keyboard's focus, as Dismiss does, hands the focus to one nearby.
import { useLayoutEffect } from 'preact/hooks';

const CONTROLS = 'button, input, select, summary, textarea, canvas';

export function useKeptFocus(): void {
  useLayoutEffect(() => {
    let focused: HTMLElement | undefined;
    // The controls that may take the focus over, in order of preference.
    let heirs: HTMLElement[] = [];
    // After a tap no focus is wanted: in a field, it would bring up the phone's keyboard.
    let isPointing = false;

    const observer = new MutationObserver(() => {
      const isGone = focused && (!focused.isConnected || focused.matches(':disabled'));
      const isLost = document.activeElement === document.body || document.activeElement === focused;
      if (isGone && isLost && !isPointing) focusFirstOf(heirs);
    });
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled'] });

    const listening = new AbortController();
    const { signal } = listening;
    const onFocus = ({ target, relatedTarget }: FocusEvent): void => {
      focused = target as HTMLElement;
      heirs = heirsOf(focused, relatedTarget as HTMLElement | null);
    };
    addEventListener('focusin', onFocus, { signal });
    addEventListener('pointerdown', () => (isPointing = true), { signal });
    addEventListener('keydown', () => (isPointing = false), { signal, capture: true });
    return () => {
      observer.disconnect();
      listening.abort();
    };
  }, []);
}

/** The control that the focus came from, then those that follow, then those before, the nearest first. */
function heirsOf(control: HTMLElement, cameFrom: HTMLElement | null): HTMLElement[] {
  const all = [...document.querySelectorAll<HTMLElement>(CONTROLS)];
  const index = all.indexOf(control);
  return [cameFrom ?? [], all.slice(index + 1), all.slice(0, index).reverse()].flat();
}

/** Gives the focus to the first control that takes it. A hidden or removed control does not. */
function focusFirstOf(controls: readonly HTMLElement[]): void {
  for (const control of controls) {
    control.focus();
    if (document.activeElement === control) return;
  }
}
