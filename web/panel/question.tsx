// The squares, the board and the piece.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { parseBoard } from '../../src/notation/board.js';
import { writeBoard, writePiece, writeSquare, type Link } from '../../src/notation/link.js';
import { parsePiece, parseSteps } from '../../src/notation/piece.js';
import { LEAPERS } from '../../src/model/piece.js';
import { asking, setBoard, setPiece, type } from '../state/edits.js';
import type { Edit } from '../state/store.js';
import { Button } from './button.js';
import { Field, type Form } from './field.js';

const BOARDS = { '8x8': 'Chessboard', infinite: 'Infinite', 'half-plane': 'Half-plane', quadrant: 'Quadrant' };

const PIECES = Object.fromEntries(
  Object.entries(LEAPERS).map(([name, [a, b]]) => [name, `${name[0].toUpperCase()}${name.slice(1)} (${a}, ${b})`]),
);

export function Question({ form, link }: { form: Form; link: Link }): JSX.Element {
  const { store } = form;
  const { from, to, piece } = link;
  const board = writeBoard(link.board);
  // The size stays open while it is typed in, even if it passes through 8x8.
  const [isSizing, setSizing] = useState(false);
  const boardKind = board in BOARDS && !(isSizing && board === '8x8') ? board : 'size';
  const pieceKind = typeof piece === 'string' ? piece : 'steps' in piece ? 'steps' : 'leaper';
  const ask = (edit: Edit): void => store.change(edit, { reframe: true });
  const chooseBoard = (kind: string): void => {
    setSizing(kind === 'size');
    ask(setBoard(parseBoard(kind === 'size' ? '20x12' : kind)));
  };
  const choosePiece = (kind: string): void =>
    ask(setPiece(kind === 'steps' ? parseSteps('1,2 2,1 -1,2 2,-1') : parsePiece(kind === 'leaper' ? '2,5' : kind)));

  return (
    <div class="question">
      <div class="ends">
        <Field form={form} label="From" value={writeSquare(from, link)} edit={(text) => type('from', text)} />
        <Button
          icon="swap"
          label="Swap the squares"
          disabled={link.fen !== undefined || link.noTarget}
          onClick={() => store.change((now) => asking(now, { from: to, to: from }))}
        />
        <Field
          form={form}
          label="To"
          value={link.noTarget ? '' : writeSquare(to, link)}
          edit={(text) => type('to', text)}
        />
      </div>
      <div class="pair">
        <Choice label="Board" value={boardKind} options={{ ...BOARDS, size: 'Rectangle…' }} onChoose={chooseBoard} />
        <Choice
          label="Piece"
          value={pieceKind}
          options={{ ...PIECES, leaper: 'Other leaper…', steps: 'Own steps…' }}
          onChoose={choosePiece}
        />
        {boardKind === 'size' && (
          <div onFocusIn={() => setSizing(true)}>
            <Field form={form} label="Width x height" value={board} edit={(text) => setBoard(parseBoard(text))} />
          </div>
        )}
        {typeof piece !== 'string' && (
          <div class="second">
            <Field
              form={form}
              label={pieceKind === 'steps' ? 'Steps' : 'Leap'}
              value={writePiece(piece)}
              edit={(text) => setPiece(pieceKind === 'steps' ? parseSteps(text) : parsePiece(text))}
            />
          </div>
        )}
      </div>
    </div>
  );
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
