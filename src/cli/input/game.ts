// Reads the game of --pgn. From then on its position is the value of --fen, so every command treats the two alike.
import { fenOfGame, parseAfter } from '../../chess/game.js';
import { badInput, badOption } from '../../model/errors.js';
import { withSource, type Flags } from '../../notation/options.js';
import { readBytes } from './read-text.js';

/**
 * Room for thousands of games, so that a player's whole archive is refused for holding several, and not for its size.
 */
const MOST_PGN_BYTES = 20_000_000;

export async function readGame(path: string, { fen, after }: Flags): Promise<string> {
  if (fen !== undefined) throw badOption('--pgn cannot be used with --fen. Keep one.');
  const plies = after === undefined ? undefined : withSource('--after', () => parseAfter(after));
  // The standard's encoding is Latin-1, and sites write UTF-8.
  // They differ only in names and comments, which are not used.
  const text = new TextDecoder().decode(await readBytes(path, MOST_PGN_BYTES));
  return withSource(path === '-' ? '--pgn' : path, () => {
    if (text.includes('\0')) throw badInput('This is not UTF-8 text. Save the game as PGN, in UTF-8.');
    return fenOfGame(text, plies);
  });
}
