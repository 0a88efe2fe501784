// A visitor's fingers, and what their page has been told.

import { setTimeout as sleep } from 'node:timers/promises';

import { eventually, openPhone } from './support.js';

/** Opens the visitors' page, and keeps the last game that came by either kind of line in `page.game`. */
export function openVisitor(context, address, viewport, prepare = async () => {}) {
  return openPhone(context, address, viewport, async (page) => {
    await page.exposeFunction('noteGame', (game) => (page.game = game));
    await page.addInitScript(() => {
      const { assign } = Object;
      Object.assign = (target, ...sources) => {
        if (target && 'door' in target && sources[0]?.game) window.noteGame(sources[0].game);
        return assign(target, ...sources);
      };
    });
    await prepare(page);
  });
}

/** Taps once the last tap is too long ago to be the first of a double tap. */
export async function tap(page, selector) {
  await sleep(650);
  await page.tap(selector);
}

export const numberOf = (square) => square.charCodeAt(0) - 97 + 8 * (square[1] - 1);

export async function pointOf(page, side, square) {
  const box = await page.locator('#board').boundingBox();
  const seen = side === 'white' ? numberOf(square) : 63 - numberOf(square);
  return { x: box.x + ((seen % 8) + 0.5) * (box.width / 8), y: box.y + (7.5 - Math.floor(seen / 8)) * (box.height / 8) };
}

/** A finger for each move, all at once. */
export async function drag(page, side, ...moves) {
  const fingers = (end) => Promise.all(moves.map(async (move, id) => ({ id, ...(await pointOf(page, side, move.split(' ')[end])) })));
  const input = await page.context().newCDPSession(page);
  await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: await fingers(0) });
  await input.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: await fingers(1) });
  await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

export async function tapMove(page, side, move) {
  for (const square of move.split(' ')) {
    const { x, y } = await pointOf(page, side, square);
    await page.touchscreen.tap(x, y);
  }
}

export function standsOn(page, square) {
  return page.game?.pieces.some((piece) => piece.square === numberOf(square) && piece.to === null);
}

/** Makes a move until the screen has taken it, since a page that is starved of time thinks its line lost. */
export async function play(page, side, move) {
  const [from, to] = move.split(' ').map(numberOf);
  await eventually(async () => {
    const piece = page.game?.pieces.find((own) => own.square === from && own.name.startsWith(side));
    if (page.game?.tick_length && piece?.targets.includes(to) && piece.order !== to) await drag(page, side, move);
    await sleep(200);
    return page.game?.is_over || page.game?.pieces.some((own) => own.square === to && own.name.startsWith(side));
  });
}
