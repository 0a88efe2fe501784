// Two phones play against a show that is running under Wine. tests/system/window/windows.py starts both.

import { test } from 'node:test';

import { eventually, openPhone, UPRIGHT } from './support.js';

const WHITE_WINS = ['e2 e4', 'd1 h5', 'h5 f7', 'f7 e8'];

/**
 * Drags a finger between two squares, as they lie for White.
 * @param {import('playwright-core').Page} page
 * @param {string} move
 */
async function drag(page, move) {
  const box = await page.locator('#board').boundingBox();
  if (!box) return;
  const [from, to] = move.split(' ').map(([file, rank]) => ({
    x: box.x + ('abcdefgh'.indexOf(file) + 0.5) * (box.width / 8),
    y: box.y + (8.5 - Number(rank)) * (box.height / 8),
  }));
  const input = await page.context().newCDPSession(page);
  await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
  await input.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] });
  await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test('two phones play a game to its result', async (context) => {
  const phones = [];
  for (let count = 0; count < 2; count++) phones.push(await openPhone(context, process.env.JOIN_ADDRESS, UPRIGHT));
  for (const phone of phones) await phone.tap('#play-person');
  for (const phone of phones) await phone.waitForSelector('#board');
  // A move that comes too early does nothing, and on Black's phone these gestures move only one pawn.
  await eventually(async () => {
    for (const phone of phones) {
      for (const move of WHITE_WINS) await drag(phone, move);
      if (await phone.getByText('You win!').count()) return true;
    }
    return false;
  });
});
