// What the characters of a map mean.
import { badOption, quote, type KnightpathError } from '../model/errors.js';

/** A number is the cost of landing on the square. */
export type Meaning = 'free' | 'blocked' | 'start' | 'target' | number;

export type Legend = ReadonlyMap<string, Meaning>;

const WORDS = ['free', 'blocked', 'start', 'target'];
const HIGHEST_COST = 65_535;
const FRACTION = /^(?:\d*[.,]0*[1-9]\d*|\d+\/\d+)$/;

/** A comma between digits starts an entry only if an equals sign follows. Otherwise it is a decimal comma. */
const BETWEEN_ENTRIES = /[,;]?\s+|(?<==[\w./]+|=\d+,\d+)[,;](?!\d+(?:[\s,;]|$))/;

/** Reads `1=free 02=blocked ~=3`. Each character before an equals sign gets the meaning after it. */
export function parseLegend(text: string): Legend {
  const legend = new Map<string, Meaning>();
  for (const entry of text.trim().split(BETWEEN_ENTRIES)) {
    const [, characters, word] = /^(.+)=([^=]+)$/su.exec(entry) ?? [];
    if (FRACTION.test(word)) throw notWhole(entry);
    const meaning = /^\d+(?:\.0*)?$/.test(word) ? Number(word) : word?.toLowerCase();
    if (typeof meaning === 'number' ? meaning > HIGHEST_COST : !WORDS.includes(meaning)) {
      throw badOption(
        `${quote(entry)} is not an entry of a legend. Write a character, =, and ${WORDS.join(', ')} or a whole cost from 0 to ${HIGHEST_COST}, as in "#=blocked ~=3".`,
      );
    }
    for (const character of characters) {
      if (',;"'.includes(character) || character.length > 1) {
        throw badOption(`${quote(character)} cannot be a cell of a map. Use another character.`);
      }
      if (legend.has(character)) throw badOption(`The legend gives ${quote(character)} twice. Keep one.`);
      legend.set(character, meaning as Meaning);
    }
  }
  return legend;
}

function notWhole(entry: string): KnightpathError {
  return badOption(
    `The cost in ${quote(entry)} is not whole. Multiply all the costs by a whole number that makes them whole, ` +
      'and divide the answer by it. Squares called free, start or target cost 1, so write that number for them, ' +
      'and give FROM and TO as arguments.',
  );
}

/** Such as `free . 0, blocked #`. */
export function describeLegend(legend: Legend): string {
  const meanings = [...new Set(legend.values())];
  const charactersOf = (meaning: Meaning): string[] =>
    [...legend.keys()].filter((character) => legend.get(character) === meaning);
  return meanings
    .map((meaning) => `${typeof meaning === 'number' ? `cost ${meaning}` : meaning} ${charactersOf(meaning).join(' ')}`)
    .join(', ');
}
