// The visitors' page.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';

import { eventually, look, openPhone, PASSWORD, SHOTS, SIDEWAYS, startShow, UPRIGHT } from './support.js';

const numberOf = (square) => square.charCodeAt(0) - 97 + 8 * (square[1] - 1);

async function pointOf(page, side, square) {
  const box = await page.locator('#board').boundingBox();
  const seen = side === 'white' ? numberOf(square) : 63 - numberOf(square);
  return { x: box.x + ((seen % 8) + 0.5) * (box.width / 8), y: box.y + (7.5 - Math.floor(seen / 8)) * (box.height / 8) };
}

/** A finger for each move, all at once. */
async function drag(page, side, ...moves) {
  const fingers = (end) => Promise.all(moves.map(async (move, id) => ({ id, ...(await pointOf(page, side, move.split(' ')[end])) })));
  const input = await page.context().newCDPSession(page);
  await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: await fingers(0) });
  await input.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: await fingers(1) });
  await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

async function tapMove(page, side, move) {
  for (const square of move.split(' ')) {
    const { x, y } = await pointOf(page, side, square);
    await page.touchscreen.tap(x, y);
  }
}

function untilAllowed(page, move) {
  const [from, to] = move.split(' ').map(numberOf);
  return eventually(() => page.game?.tick_length && page.game.pieces.some((piece) => piece.square === from && piece.targets.includes(to)));
}

test('two phones scan the screen and play a game to its result, while a third waits', async (context) => {
  const show = await startShow(context, { 'a.txt': 'e2 e4 900000' });
  const typed = await openPhone(context, show.home, UPRIGHT);
  await typed.fill('#code', (await show.status()).join_address.slice(-6).toLowerCase());
  await look(typed, 'code');
  await typed.tap('#code-form button');
  await typed.tap('#play-person');
  // The small code is too small in the organiser's picture, so this waits for the large invitation.
  const address = await eventually(async () => {
    await show.screenshot('screen-invitation');
    try {
      return execFileSync('zbarimg', ['--quiet', '--raw', '--nodbus', `${SHOTS}screen-invitation.png`], { encoding: 'utf8' }).trim();
    } catch {
      return null;
    }
  });
  const white = typed;
  // White wins over a slow network.
  await white.evaluate(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (message) {
      setTimeout(() => send.call(this, message), 200);
    };
  });
  const black = await openPhone(context, address, SIDEWAYS);
  const third = await openPhone(context, address, UPRIGHT);
  await third.waitForSelector('#play-person');
  await look(third, 'welcome');
  await look(black, 'welcome-sideways');
  await black.tap('#play-person');
  await black.waitForSelector('#board');
  await third.tap('#play-person');
  await third.waitForSelector('#place:text("1")');
  await look(third, 'queue');

  await untilAllowed(white, 'e2 e4');
  await drag(white, 'white', 'e2 e4', 'b1 c3');
  await tapMove(black, 'black', 'a7 a5');
  await eventually(() => ['e4', 'c3', 'a5'].every((square) => white.game.pieces.some((piece) => piece.square === numberOf(square))));
  await black.reload();
  await black.waitForSelector('#beneath:text("You are Owl")');
  for (const move of ['d1 h5', 'h5 f7', 'f7 e8']) {
    await untilAllowed(white, move);
    await drag(white, 'white', move);
    if (move === 'h5 f7') await Promise.all([look(white, 'game'), look(black, 'game-sideways'), show.screenshot('screen-game')]);
  }
  await Promise.all([white.waitForSelector('#status:text("You win!")'), black.waitForSelector('#status:text("Your king fell")')]);
  await look(black, 'result-sideways');
  await third.waitForSelector('#above:text("Fox")');
});

test('a phone answers a puzzle, and another looks up a board', async (context) => {
  const puzzle = '[FEN "3r2k1/5ppp/8/8/8/8/4RPPP/4R1K1 w"]\n1. Re8+ Rxe8 2. Rxe8# 1-0';
  const round = '[White "Müller, <b>Eva</b>"]\n[Black "Smith, Al"]\n[Round "1.7"]\n*\n';
  const list = '[[item]]\npath = "p.pgn"\nmove_time = 99\n[[item]]\npath = "r.pgn"\nlive = true';
  const show = await startShow(context, { 'p.pgn': puzzle, 'r.pgn': round, 'chessreel.toml': list });
  const act = (name) => fetch(`${show.home}api/actions/${name}`, { method: 'POST', headers: { Authorization: `Bearer ${PASSWORD}` } });
  const page = await openPhone(context, (await show.status()).join_address, UPRIGHT);
  await page.waitForSelector('#board');
  await tapMove(page, 'white', 'e2 e8');
  await page.waitForSelector('#status:text("Your answer is in")');
  await act('step_on');
  await page.waitForSelector('#status:text("Right!")');
  await look(page, 'puzzle');
  await show.screenshot('screen-tally');
  await act('next_file');
  await page.fill('#search', 'mull');
  await page.waitForSelector('#seats li');
  assert.equal(await page.textContent('#seats li'), 'Müller, <b>Eva</b>Round 1 · White · Smith, Al7');
  await look(page, 'lookup');
});
