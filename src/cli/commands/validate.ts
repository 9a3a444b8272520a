import { parseInteger } from '../../notation/integer.js';
import { plainCommand, refuseSharedOptions } from './options.js';
import { EXIT, print, toJson } from '../print/output.js';

export const validateCommand = plainCommand(
  'validate',
  "check knightpath's formula for the knight on each square near the origin, by the four conditions that define a distance",
  ['knightpath validate --radius 1000'],
)
  .option('--radius <n>', 'how far out to check, in x and in y', '100')
  .option('--json', 'print JSON')
  .action(async (options: { radius: string; json?: boolean }) => {
    const { distance } = await import('../../api/infinite.js');
    const { validate } = await import('../../certificate/validate.js');
    const radius = parseInteger(options.radius);
    const { valid, square, problem } = validate((x, y) => distance([0, 0], [x, y]), { radius });
    if (!valid) process.exitCode = EXIT.negative;
    if (options.json) return print(toJson({ radius, valid, square: square?.map(String), problem }));
    if (!valid) return print(`invalid: ${problem}`);
    const squares = (2n * radius + 1n) ** 2n;
    print(
      `valid on all ${squares} squares within ${radius} of the origin: d(0, 0) = 0, d >= 0, ` +
        'every move changes d by 1, and every other square has a downhill neighbour.',
    );
  });

refuseSharedOptions(validateCommand, 'The conditions are those of the knight on the empty infinite board');
