// Games between phones, on good lines and bad ones.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';

import { drag, openVisitor, play, standsOn, tap, tapMove } from './playing.js';
import { eventually, look, SHOTS, SIDEWAYS, startShow, UPRIGHT } from './support.js';

const MOVIE = { 'a.txt': 'e2 e4 900000' };

async function startDuel(white, black) {
  await tap(white, '#play-person');
  await white.waitForSelector('#queue');
  await tap(black, '#play-person');
  await eventually(() => white.game?.tick_length && black.game?.tick_length);
}

test('two phones scan the screen and play, a third joins in, and a fourth waits', async (context) => {
  const show = await startShow(context, MOVIE);
  const white = await openVisitor(context, (await show.status()).join_address, UPRIGHT);
  await tap(white, '#speeds [value=lightning]');
  await look(white, 'welcome');
  await tap(white, '#play-person');
  // The small code is too small in the organiser's picture, so this waits for the large invitation.
  const address = await eventually(async () => {
    await show.screenshot('screen-invitation');
    try {
      return execFileSync('zbarimg', ['--quiet', '--raw', '--nodbus', `${SHOTS}screen-invitation.png`], { encoding: 'utf8' }).trim();
    } catch {
      return null;
    }
  });
  const black = await openVisitor(context, address, SIDEWAYS);
  await black.waitForSelector('#play-person');
  const [helper, next] = [await openVisitor(context, address, UPRIGHT), await openVisitor(context, address, UPRIGHT)];
  await look(black, 'welcome-sideways');
  await tap(black, '#play-person');
  await helper.waitForSelector('#help-white:has-text("Join Fox")');
  await look(helper, 'join-in');
  await tap(helper, '#help-white');
  await tap(next, '#play-person');
  await next.waitForSelector('#rival:text("You will play the winner before you")');

  await eventually(async () => {
    await drag(white, 'white', 'e2 e4', 'b1 c3');
    await tapMove(black, 'black', 'a7 a5');
    return ['e4', 'c3', 'a5'].every((square) => standsOn(white, square));
  });
  await black.reload();
  await black.waitForSelector('#beneath:text("You are Owl")');
  const refusal = await eventually(async () => {
    await tapMove(black, 'black', 'h8 h3');
    return black.locator('#refusal').evaluate((element) => !element.hidden && element.getBoundingClientRect().toJSON());
  });
  const board = await black.locator('#board').boundingBox();
  assert.ok(refusal.left >= board.x + board.width, 'the refusal lies over the board');
  await look(black, 'game-sideways');
  await play(white, 'white', 'd1 h5');
  await play(helper, 'white', 'h5 f7');
  await Promise.all([look(helper, 'game'), show.screenshot('screen-game')]);
  await play(helper, 'white', 'f7 e8');
  for (const [page, heading] of [[helper, 'You win!'], [black, 'Your king fell']]) {
    await page.waitForSelector(`:is(#status, #end-note-heading):text("${heading}") >> visible=true`);
    await page.waitForSelector(':is(#detail, #end-note-detail):text-matches("(Tiger|Panda) took the king") >> visible=true');
  }
  await look(black, 'result-sideways');
  await next.waitForSelector('#above:text("Fox")');
});

test('a line that drops its packets shows on both phones, and the game goes on when it is back', async (context) => {
  const show = await startShow(context, MOVIE);
  const address = (await show.status()).join_address;
  let isDropping = false;
  const white = await openVisitor(context, address, UPRIGHT, async (page) => {
    await page.clock.install();
    await page.route('**/line**', () => {});
    await page.routeWebSocket('**/play', (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((message) => isDropping || server.send(message));
      server.onMessage((message) => isDropping || socket.send(message));
      socket.onClose(() => {});
    });
  });
  const black = await openVisitor(context, address, UPRIGHT);
  await startDuel(white, black);
  isDropping = true;
  // The page's clock stands still but for these three seconds, so the verdict does not depend on this machine's speed.
  await white.clock.pauseAt((await white.evaluate(() => Date.now())) + 2700);
  await white.clock.runFor(300);
  assert.ok(await white.isVisible('#offline'));
  await look(white, 'offline');
  await black.waitForSelector('#status:has-text("Fox is offline")');
  await show.screenshot('screen-offline');
  isDropping = false;
  await white.clock.resume();
  await play(white, 'white', 'e2 e4');
  await black.waitForSelector('#status', { state: 'hidden' });
});

test('a phone plays over plain requests where no WebSocket opens, and giving up is told to both', async (context) => {
  const show = await startShow(context, MOVIE);
  const address = (await show.status()).join_address;
  const stayConnecting = () => {
    window.WebSocket = class extends EventTarget {
      static OPEN = 1;
      readyState = 0;
      close() {}
    };
  };
  const white = await openVisitor(context, address, UPRIGHT, (page) => page.addInitScript(stayConnecting));
  await white.waitForSelector('#play-person');
  const black = await openVisitor(context, address, UPRIGHT, (page) => page.routeWebSocket('**/play', (socket) => socket.close()));
  await startDuel(white, black);
  await play(white, 'white', 'e2 e4');
  await play(black, 'black', 'd7 d5');
  await play(white, 'white', 'e4 d5');
  await tap(black, '#give-up');
  for (const page of [white, black]) {
    await page.waitForSelector(':is(#detail, #end-note-detail):has-text("Owl gave up") >> visible=true');
  }
  await show.screenshot('screen-gave-up');
  await look(white, 'result');
});
