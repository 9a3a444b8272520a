// One frame of a pan across a window full of heat map: from the pointer's move to finished pixels.
import { chromium } from 'playwright-core';
import { findChromium, NO_CHROMIUM, PAGE } from '../scripts/browsers.js';
import { duration, percent, type Result } from './harness.js';

const FRAME_MS = 16;

const VIEWS = [
  ['2,500 numerals, the most it draws', 'from=0,0&to=13,4&centre=0,0&span=40'],
  ['numerals near 1e30', 'from=0,0&to=1e30,7&centre=1e30,7&span=24'],
  ['280,000 squares', 'from=0,0&to=130,40&centre=0,0&span=420'],
  ['a route to 1e30, with contours', 'from=0,0&to=1e30,2e29'],
];

/** Runs in the page, as text, because tsx would add calls to helpers that are not there. */
const PAN = `(async () => {
  const canvas = document.querySelector('canvas');
  const nextFrame = requestAnimationFrame.bind(window);
  let spent = 0;
  window.requestAnimationFrame = (draw) => nextFrame((time) => {
    const start = performance.now();
    draw(time);
    spent += performance.now() - start;
  });
  const frames = [];
  for (let i = 1; i <= 150; i++) {
    spent = 0;
    const [start, before] = [performance.now(), canvas.dataset.start];
    canvas.dispatchEvent(new PointerEvent('pointermove', { pointerId: 1, clientX: 600 + 7 * i, clientY: 200 + 3 * i }));
    for (let turn = 0; turn < 5; turn++) await null;
    if (canvas.dataset.start === before) throw new Error('The board did not move.');
    spent += performance.now() - start;
    await new Promise((resolve) => nextFrame(() => {
      // Reading a pixel makes the browser carry out the drawing that it has only recorded so far.
      const start = performance.now();
      canvas.getContext('2d').getImageData(0, 0, 1, 1);
      resolve(frames.push(spent + performance.now() - start));
    }));
  }
  return frames.slice(20).sort((a, b) => a - b);
})()`;

export async function explorer(): Promise<Result[]> {
  const executablePath = findChromium();
  if (!executablePath) return [{ work: 'Explorer', measured: 'skipped', detail: NO_CHROMIUM }];
  const browser = await chromium.launch({ executablePath });
  try {
    const results: Result[] = [];
    for (const [name, link] of VIEWS) {
      const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
      await page.goto(`${PAGE}#v=1&${link}`);
      await page.waitForSelector('.scale');
      await page.waitForSelector('canvas[aria-busy=false]');
      await page.mouse.move(600, 200);
      await page.mouse.down();
      const frames = await page.evaluate<number[]>(PAN);
      const [median, slow] = [0.5, 0.95].map((share) => frames[Math.floor(share * frames.length)]);
      results.push({
        work: `Explorer, a panned frame at 1920x1080: ${name}`,
        measured: `${percent(median / FRAME_MS)} of the time of a ${FRAME_MS} ms frame`,
        detail: `median ${duration(median)}, 95th percentile ${duration(slow)}, drawn without a GPU`,
      });
      await page.close();
    }
    return results;
  } finally {
    await browser.close();
  }
}
