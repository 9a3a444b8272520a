import type { ComponentChildren } from 'preact';

/** What the status shows. */
export interface Reading {
  readonly kind: 'moves' | 'waiting' | 'plain' | 'good' | 'unreachable' | 'limit' | 'bad';
  readonly headline: ComponentChildren;
  readonly detail?: ComponentChildren;
}
