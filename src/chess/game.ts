// Finds a position in a game that is written as PGN. chess.js reads and plays the moves. A ply is one side's move.
import { Chess, validateFen } from 'chess.js';
import { badInput, badOption, quote, type KnightpathError } from '../model/errors.js';
import { fenIn } from './copied.js';
import { readFen, type Side } from './fen.js';
import { soleGameIn, type GameText } from './pgn.js';
import { variantFault } from './variants.js';

/** A game starts with a tag, a comment, a move's number or an opening move. No FEN or address does. */
const START_OF_GAME = /^\s*(?:[[{;]|\d+\s*\.|(?:[a-h][34]|N[acfh]3)\s)/;

/** The FEN of a position, or of the end of a game, as either is pasted. */
export function fenOfPasted(text: string): string {
  return START_OF_GAME.test(text) ? fenOfGame(text) : fenIn(text);
}

/** Reads a move such as `18w`, and gives how many plies a game has had once it is made. */
export function parseAfter(text: string): number {
  const found = /^0*([1-9]\d{0,8}) ?([wb])$/i.exec(text.trim());
  if (!found) throw badOption(`${quote(text)} is not a move's number and side, such as 18w or 18b.`);
  const moveNumber = Number(found[1]);
  const side = found[2].toLowerCase() === 'w' ? 'white' : 'black';
  return pliesBefore(moveNumber, side) + 1;
}

/** The FEN at the end of a game's main line, or once the game has had `plies` plies. */
export function fenOfGame(pgn: string, plies?: number): string {
  const game = soleGameIn(pgn);
  const fault = variantFault(game.tags.get('variant') ?? 'standard');
  if (fault) throw badInput(`The game ${fault}`);
  const start = startOf(game);
  if (game.moves === '') {
    // A position without moves may be one that chess.js does not play from, such as a drill without kings.
    const unplayed = new Chess(start, { skipValidation: true });
    // With no move to take back, this only refuses a ply other than the position's own.
    if (plies !== undefined) goBackTo(plies, unplayed);
    return fenIn(game.tags.get('fen') ?? start);
  }
  const chess = play(start, game.moves);
  if (plies !== undefined) goBackTo(plies, chess);
  const fen = chess.fen();
  const hasKnight = readFen(fen).pieces.some(({ kind }) => kind === 'knight');
  if (!hasKnight) {
    throw badInput(`There is no knight on the board after ${nameOfPly(pliesOf(chess))}. Choose an earlier move.`);
  }
  return fenIn(fen);
}

/** The FEN of the first position, with all six fields. A number written before the first move overrides the FEN tag's. */
function startOf({ tags, moves }: GameText): string {
  const tag = tags.get('fen');
  const writtenNumber = /^\d{1,9}(?=\.)/.exec(moves)?.[0];
  const startsLate = Number(writtenNumber ?? 1) !== 1;
  if (startsLate && tag === undefined) {
    throw badInput(`The game starts at move ${writtenNumber}, and has no FEN tag. Give it from its first move.`);
  }
  const fen = fenIn(tag ?? 'startpos');
  const { placement } = readFen(fen);
  const [, turn = 'w', castling = '-', enPassant = '-', clock = '0', number = '1'] = fen.split(' ');
  const firstMove = Math.max(1, Number(writtenNumber ?? number));
  return [placement, turn, usualCastling(placement, castling), enPassant, clock, firstMove].join(' ');
}

/** chess.js would castle wrongly from the squares of Chess960, so only rights from the usual squares are kept. */
function usualCastling(placement: string, castling: string): string {
  // Each empty square becomes a dot. A right may be written as the rook's file, such as H for K.
  const ranks = placement.replace(/\d/g, (gap) => '.'.repeat(Number(gap))).split('/');
  const whiteHome = ranks[7];
  const blackHome = ranks[0];
  let rights = '';
  if (/[KH]/.test(castling) && /K..R$/.test(whiteHome)) rights += 'K';
  if (/[QA]/.test(castling) && /^R...K/.test(whiteHome)) rights += 'Q';
  if (/[kh]/.test(castling) && /k..r$/.test(blackHome)) rights += 'k';
  if (/[qa]/.test(castling) && /^r...k/.test(blackHome)) rights += 'q';
  return rights === '' ? '-' : rights;
}

function play(start: string, moves: string): Chess {
  const { error } = validateFen(start);
  if (error) throw badInput(`Moves cannot be played from the game's FEN tag. ${error}.`);
  const chess = new Chess();
  const tag = `[FEN "${start}"] `;
  try {
    chess.loadPgn(tag + moves);
  } catch (error) {
    throw refusalOf(error as Error, chess, moves, tag.length);
  }
  return chess;
}

/**
 * Words an error of chess.js for the user. If a move failed, `chess` holds the position before that move.
 * `offset` is where `moves` begins in the text that chess.js was given.
 */
function refusalOf(error: Error, chess: Chess, moves: string, offset: number): KnightpathError {
  // The parser recurses into each variation, and a RangeError is its stack overflowing.
  if (error instanceof RangeError) return badInput("The game's variations are nested too deeply. Leave them out.");
  // Only a syntax error has a location.
  if ('location' in error) {
    const at = (error.location as { start: { offset: number } }).start.offset - offset;
    const wordStart = moves.lastIndexOf(' ', at) + 1;
    if (at >= moves.length) return badInput('The game breaks off within a move or a variation. Give all of it.');
    return badInput(`The game cannot be read as PGN from ${quote(moves.slice(wordStart))} on.`);
  }
  // chess.js names an illegal move only in its message, as the last word.
  const move = error.message.slice(error.message.lastIndexOf(' ') + 1);
  const fault = `${quote(move)}, ${nameOfPly(pliesOf(chess) + 1)}, is illegal or ambiguous in the position ${chess.fen()}.`;
  const isCastling = /^[O0]-/.test(move);
  return badInput(isCastling ? `${fault} Castling as in Chess960 is not read.` : fault);
}

function goBackTo(plies: number, chess: Chess): void {
  if (plies > pliesOf(chess)) {
    const end = pliesOf(chess) === 0 ? 'has no moves' : `ends with ${nameOfPly(pliesOf(chess))}`;
    throw badOption(`The game ${end}, so it does not reach ${nameOfPly(plies)}.`);
  }
  while (pliesOf(chess) > plies) {
    if (chess.undo()) continue;
    throw badOption(`The game starts with ${nameOfPly(pliesOf(chess) + 1)}, which is later than ${nameOfPly(plies)}.`);
  }
}

function pliesBefore(moveNumber: number, side: Side): number {
  return 2 * (moveNumber - 1) + (side === 'white' ? 0 : 1);
}

function pliesOf(chess: Chess): number {
  return pliesBefore(chess.moveNumber(), chess.turn() === 'w' ? 'white' : 'black');
}

/** Plies count from 1. */
function nameOfPly(ply: number): string {
  return `${ply % 2 === 1 ? 'white' : 'black'}'s move ${Math.ceil(ply / 2)}`;
}
