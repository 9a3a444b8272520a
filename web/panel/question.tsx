// The squares, the board and the piece.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { parseBoard } from '../../src/notation/board.js';
import { writeBoard, writePiece, writeSquare, type Link } from '../../src/notation/link.js';
import { parsePiece, parseSteps, type WrittenPiece } from '../../src/notation/piece.js';
import type { KnightpathError } from '../../src/model/errors.js';
import { COMPOUND_PIECES, LEAPERS } from '../../src/model/piece.js';
import type { Tour } from '../../src/tour/tour.js';
import { withNewQuestion, changeSetting, lossOf, setBoard, setPiece, placeTyped, type End } from '../state/edits.js';
import type { Edit } from '../state/store.js';
import { MoveField } from '../tour/controls.js';
import { Button } from './button.js';
import { Field, type Form } from './field.js';

const BOARDS = { '8x8': 'Chessboard', infinite: 'Infinite', 'half-plane': 'Half-plane', quadrant: 'Quadrant' };

const capitalised = (name: string): string => name[0].toUpperCase() + name.slice(1);

const PIECES = Object.fromEntries([
  ...Object.entries(LEAPERS).map(([name, [a, b]]) => [name, `${capitalised(name)} (${a}, ${b})`]),
  ...Object.keys(COMPOUND_PIECES).map((name) => [name, capitalised(name)]),
]);

/** The pieces that are typed in, each with an example to start from. */
const TYPED = {
  leaper: { label: 'Leap', example: '2,5', parse: parsePiece },
  betza: { label: 'Betza notation', example: 'KN', parse: parsePiece },
  steps: { label: 'Steps', example: '1,2 2,1 -1,2 2,-1', parse: parseSteps },
};

export function Question({ form, link, tour }: { form: Form; link: Link; tour?: Tour<bigint> }): JSX.Element {
  const { store } = form;
  const { from, to, piece } = link;
  const board = writeBoard(link.board);
  // The size stays open while it is typed in, even if it passes through 8x8.
  const [isSizing, setSizing] = useState(false);
  const size = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => setSizing(size.current?.matches(':focus-within') ?? false), [store.state.moment]);
  const showsSize = !(board in BOARDS) || (isSizing && board === '8x8');
  const boardKind = showsSize ? 'size' : board;
  const pieceKind = kindOf(piece);
  const typed = typedAs(pieceKind);
  const ask = (edit: Edit): void => changeSetting(store, edit);
  const chooseBoard = (kind: string): void => ask(setBoard(parseBoard(kind === 'size' ? '20x12' : kind)));
  const choosePiece = (kind: string): void => {
    const entry = typedAs(kind);
    ask(setPiece(entry ? entry.parse(entry.example) : parsePiece(kind)));
  };
  const endField = (label: string, end: End): JSX.Element => (
    <Field
      form={form}
      label={label}
      value={end === 'to' && link.noTarget ? '' : writeSquare(link[end], link)}
      edit={(text) => placeTyped(end, text)}
      offer={(text) => offerInfinite(link, placeTyped(end, text))}
    />
  );

  return (
    <div class="question">
      <div class="ends">
        {endField('From', 'from')}
        {!link.tour && (
          <Button
            icon="swap"
            label="Swap the squares"
            disabled={link.fen !== undefined || link.noTarget}
            onClick={() => store.change((now) => withNewQuestion(now, { from: to, to: from }))}
          />
        )}
        {link.tour ? <MoveField form={form} link={link} tour={tour} /> : endField('To', 'to')}
      </div>
      <div class="pair">
        <Choice label="Board" value={boardKind} options={{ ...BOARDS, size: 'Rectangle…' }} onChoose={chooseBoard} />
        <Choice
          label="Piece"
          value={pieceKind}
          options={{ ...PIECES, leaper: 'Other leaper…', betza: 'Betza…', steps: 'Own steps…' }}
          onChoose={choosePiece}
        />
        {showsSize && (
          <div ref={size}>
            <Field
              form={form}
              label="Width x height"
              value={board}
              edit={(text) => setBoard(parseBoard(text))}
              remark={lossOf}
            />
          </div>
        )}
        {typed && (
          <div class="second">
            <Field
              form={form}
              label={typed.label}
              value={writePiece(piece)}
              edit={(text) => setPiece(typed.parse(text))}
              remark={lossOf}
            />
          </div>
        )}
      </div>
    </div>
  );
}

/** The piece's key in the list of pieces: its name, or a key of `TYPED`. */
function kindOf(piece: WrittenPiece): string {
  if (typeof piece === 'string') return piece;
  if ('steps' in piece) return 'steps';
  return 'betza' in piece ? 'betza' : 'leaper';
}

function typedAs(kind: string): (typeof TYPED)[keyof typeof TYPED] | undefined {
  return TYPED[kind as keyof typeof TYPED];
}

/** Offers the infinite board if a square was refused only for being off the board. */
function offerInfinite(link: Link, place: Edit): { label: string; edit: Edit } | undefined {
  const edit: Edit = (now) => place(setBoard('infinite')(now));
  try {
    place(link);
  } catch (error) {
    if ((error as KnightpathError).code === 'off-board') return { label: 'Use the infinite board', edit };
  }
  return undefined;
}

interface ChoiceProps {
  readonly label: string;
  readonly value: string;
  readonly options: Record<string, string>;
  readonly onChoose: (value: string) => void;
}

function Choice({ label, value, options, onChoose }: ChoiceProps): JSX.Element {
  return (
    <label class="field choice">
      <span>{label}</span>
      <select aria-label={label} value={value} onChange={(event) => onChoose(event.currentTarget.value)}>
        {Object.entries(options).map(([key, text]) => (
          <option key={key} value={key}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
