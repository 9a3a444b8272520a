import type { JSX } from 'preact';

/** Strokes in a box of 24 by 24. */
const ICONS = {
  move: 'M6 3.5 18.5 12l-5.5 1.5L10 19Z',
  block: 'M4 5h16v14H4ZM4 12h16M12 5v7M8 12v7M16 12v7',
  erase: 'm9 19-5-5 10-10 7 7-8 8ZM9 9l7 7M13 19h7',
  practice: 'M6 21V4h12l-3 4.5 3 4.5H6',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  start: 'M6 20h12c0-9-1-14-7-15L10 3 5 11l2 2 4-2c0 4-5 4-5 9Z',
  target: 'M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0M10.5 12a1.5 1.5 0 1 0 3 0 1.5 1.5 0 1 0-3 0',
  play: 'M8 5.5v13L18.5 12Z',
  pause: 'M9 6v12M15 6v12',
  back: 'M7 6v12M18 6l-8 6 8 6Z',
  forward: 'M17 6v12M6 6l8 6-8 6Z',
  previous: 'm14 6-6 6 6 6',
  next: 'm10 6 6 6-6 6',
  undo: 'M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3',
  redo: 'm15 5 5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3',
  link: 'M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1',
  done: 'm5 13 4 4L19 7',
  save: 'M12 4v11m-5-5 5 5 5-5M5 20h14',
  swap: 'M4 8h15m-4-4 4 4-4 4M20 16H5m4-4-4 4 4 4',
  close: 'M6 6l12 12M18 6 6 18',
};

interface ButtonProps {
  readonly icon: keyof typeof ICONS;
  readonly label: string;
  /** Whether the label is written beside the icon. */
  readonly worded?: boolean;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  readonly class?: string;
  readonly onClick: () => void;
}

/** A disabled button stays focusable, so that reaching the last route does not lose the keyboard's place. */
export function Button({ icon, label, worded, disabled, pressed, onClick, ...rest }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      {...rest}
      title={worded ? undefined : label}
      aria-label={label}
      aria-pressed={pressed}
      aria-disabled={disabled}
      onClick={() => {
        if (!disabled) onClick();
      }}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
      {worded && <span>{label}</span>}
    </button>
  );
}
