// The one table of the questions that the command can be asked. Every command that asks one reads it here.
import type { Question, Takes } from './answers/question.js';
import * as values from './answers/values.js';

interface QuestionRow {
  readonly takes: Takes;
  /**
   * Gives the code that answers the question. Code that draws is loaded only when needed, which keeps start-up short.
   */
  load(): Promise<Question<unknown>>;
}

export const QUESTIONS = {
  distance: {
    takes: { start: 'one', target: 'one' },
    load: async () => values.distance,
  },
  even: {
    takes: { start: 'one', target: 'one' },
    load: async () => values.even,
  },
  reaches: {
    takes: { start: 'one', target: 'one', moves: true },
    load: async () => values.reaches,
  },
  route: {
    takes: { start: 'one', target: 'one', costs: 'optional' },
    load: async () => (await import('./answers/route.js')).route,
  },
  count: {
    takes: { start: 'one', target: 'one', modulo: true },
    load: async () => values.count,
  },
  within: {
    takes: { start: 'one', target: 'none', moves: true, modulo: true },
    load: async () => values.within,
  },
  walks: {
    takes: { start: 'one', target: 'optional', moves: true, modulo: true },
    load: async () => values.walks,
  },
  cost: {
    takes: { start: 'one', target: 'one', costs: 'needed' },
    load: async () => values.cost,
  },
  visit: {
    takes: { start: 'one', target: 'several', closed: true },
    load: async () => (await import('./answers/route.js')).visit,
  },
  field: {
    takes: { start: 'several', target: 'none', costs: 'optional' },
    load: async () => (await import('./answers/field.js')).field,
  },
  farthest: {
    takes: { start: 'several', target: 'none', costs: 'optional' },
    load: async () => (await import('./answers/field.js')).farthest,
  },
  tour: {
    takes: { start: 'optional', target: 'none', closed: true, edges: true },
    load: async () => (await import('./answers/tour.js')).tour,
  },
} as const satisfies Record<string, QuestionRow>;

export type CommandQuestion = keyof typeof QUESTIONS;

export function rowOf(name: CommandQuestion): QuestionRow {
  return QUESTIONS[name];
}
