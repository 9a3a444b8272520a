import { Option, type Command } from 'commander';

export function withSettingOptions(command: Command): Command {
  const options = [
    new Option(
      '--board <board>',
      '8x8, 1e9x3, quadrant, half-plane or infinite (default: 8x8 for names, else infinite)',
    ),
    new Option('--piece <piece>', 'a leaper such as camel, zebra or 2,3 (default: knight)').conflicts('steps'),
    repeatable('--steps <steps>', "a piece with just these directed steps, such as '1,2 -1,2'"),
    repeatable('--block <square>', 'a square that cannot be landed on; may be repeated'),
    repeatable('--block-file <file>', 'blocked squares, one a row'),
    new Option('--map <file>', 'the board as a grid of . and #, with S and T, or a Moving AI map').conflicts('fen'),
    new Option('--fen <fen>', 'a chess position: FROM is the knight that moves, and the other pieces stand still'),
    new Option('--safe', 'with --fen, keep off the squares that the other side attacks'),
    new Option('--one-based', 'count coordinates from 1, so that the corner is 1,1'),
    new Option('--max-visited <n>', 'how many squares one question may search'),
    new Option('--json', 'print JSON'),
  ];
  for (const option of options) command.addOption(option.helpGroup('Shared options:'));
  return command;
}

function repeatable(flags: string, description: string): Option {
  return new Option(flags, description).argParser((value, earlier: string[] = []) => [...earlier, value]);
}

export function withSvgOption(command: Command): Command {
  return command.option('--svg <file>', 'also save the picture as SVG');
}

export function withExamples(command: Command, examples: readonly string[]): Command {
  return command.addHelpText('after', `\nExamples:\n${examples.map((example) => `  ${example}`).join('\n')}`);
}
