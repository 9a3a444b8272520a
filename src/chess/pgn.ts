// Separates a game's moves from its tags and comments, so that chess.js is given only the moves. Its grammar refuses
// much that sites export, such as an escaped quote in a tag, two comments in a row, or a comment after a variation.
import { badInput, overLimit, quote } from '../model/errors.js';

export interface GameText {
  /** Each tag's value, by its name in lower case. */
  readonly tags: ReadonlyMap<string, string>;
  /** The moves and variations, with their numbers and without the result. */
  readonly moves: string;
}

/** A game of 300 moves takes about 4,000 characters. The rest is room for variations. */
const LONGEST_MOVES = 100_000;

/** The standard allows a value 255 characters. Some programs write more, or leave a quote in it unescaped. */
const TAG = /\[\s*(?<name>\w+)\s*"(?<value>(?:\\.|[^\\\n]){0,4000}?)"\s*\]/;
const COMMENT = /\{[^}]*\}|;.*|^%.*/;
const ANNOTATION = /\$\d+|\be\.p\./;
/** A bracket that opens no whole tag or comment, with some text after it for the message. */
const UNCLOSED = /(?<unclosed>[[{].{0,100})/;
const NOT_MOVES = new RegExp([TAG, COMMENT, ANNOTATION, UNCLOSED].map(({ source }) => source).join('|'), 'gm');

/** This mark replaces each tag, to show where a new game begins. No other bracket is left in the text by then. */
const TAG_MARK = '[';
const RESULT = /1[-–]0|0[-–]1|1[/⁄]2[-–]1[/⁄]2|\*/;
/** The space between a move and a tag's mark. A game that has no result ends there. */
const TAG_AFTER_MOVES = /(?<=[^[ ]) (?=\[)/;

type Tag = [name: string, value: string];

/** Throws unless the text holds exactly one game. */
export function soleGameIn(pgn: string): GameText {
  const { tags, marked } = takeTagsAndComments(pgn);
  const games = marked.split(RESULT).flatMap((part) => part.split(TAG_AFTER_MOVES));
  const written = games.filter((game) => game.trim() !== '');
  if (written.length === 0) throw badInput('There is no game: no tag and no move. Give one, as PGN.');
  if (written.length > 1) throw badInput(`There are ${written.length} games. Give one.`);
  if (tags.filter(([name]) => name === 'fen').length > 1) throw badInput('The game has two FEN tags. Keep one.');
  const moves = written[0].replaceAll(TAG_MARK, '').trim();
  if (moves.length > LONGEST_MOVES) {
    throw overLimit(`The game's moves and variations are over the limit of ${LONGEST_MOVES} characters.`);
  }
  return { tags: new Map(tags), moves };
}

/** `marked` is the text without its comments and annotations, and with `TAG_MARK` in place of each tag. */
function takeTagsAndComments(pgn: string): { tags: Tag[]; marked: string } {
  const tags: Tag[] = [];
  // This spells out … and ½, and makes every space a plain one.
  const text = pgn.normalize('NFKC');
  const isOneLine = !/[\r\n]/.test(text);
  let marked = '';
  let end = 0;
  for (const { 0: found, index, groups = {} } of text.matchAll(NOT_MOVES)) {
    if (groups.unclosed) throw badInput(`The game has a broken tag or comment, at ${quote(groups.unclosed)}.`);
    if (isOneLine && found.startsWith(';')) {
      throw badInput(`The game is on one line, so the comment ${quote(found)} has no end. Put it in { and }.`);
    }
    if (groups.name) tags.push([groups.name.toLowerCase(), groups.value]);
    marked += `${text.slice(end, index)} ${groups.name ? TAG_MARK : ''} `;
    end = index + found.length;
  }
  return { tags, marked: (marked + text.slice(end)).replace(/\s+/g, ' ') };
}
