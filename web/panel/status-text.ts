import type { ComponentChildren } from 'preact';

/** What the status shows. */
export interface StatusText {
  readonly kind: 'moves' | 'waiting' | 'plain' | 'good' | 'unreachable' | 'limit' | 'bad';
  readonly headline: ComponentChildren;
  readonly detail?: ComponentChildren;
}
