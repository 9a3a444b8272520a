import { expect, test } from 'vitest';
import { describeInChromium, eventually, openExplorer } from '../support/explorer.js';

describeInChromium('a chess game in the explorer', () => {
  test('a pasted game gives its last position, and an illegal move is named', async () => {
    const { field, link, status } = await openExplorer('v=1&to=a3&fen=7N/8/8/3q4/8/8/8/8_w');
    await field('FEN').fill('[Event "A \\"game\\""]\r\n\r\n1. e4 {[%clk 0:03:00]} 1... Nf6 $6\r\n2. e5 1-0');
    await eventually(link).toContain('fen=rnbqkb1r/pppppppp/5n2/4P3/8/8/PPPP1PPP/RNBQKBNR_b_KQkq_-_0_2');
    await field('FEN').fill('1. e4 e5 2. Ke3');
    await eventually(status).toContain('Ke3');
  });

  test('the answer says what is promised', async () => {
    const { field, status } = await openExplorer('v=1&from=h8&to=a3&fen=7N/8/8/3q4/8/8/8/8_w&safe');
    await eventually(status).toContain('keeps off attacked squares');
    await field('Allow trades').check();
    await eventually(status).toContain('loses no material');
    expect(await status()).not.toContain('attacked');
  });
});
