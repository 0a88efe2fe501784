// The visitors' page: the way in, the queue, puzzles and "Find your board".

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { openVisitor, pointOf, tap, tapMove } from './playing.js';
import { eventually, look, SIDEWAYS, startShow, UPRIGHT } from './support.js';

const MOVIE = { 'a.txt': 'e2 e4 900000' };
const PUZZLE = '[FEN "3r2k1/5ppp/8/8/8/8/4RPPP/4R1K1 w"]\n1. Re8+ Rxe8 2. Rxe8# 1-0';

/** The words of the page that are broken over two lines. */
function brokenWords(page) {
  return page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const broken = [];
    while (walker.nextNode()) {
      for (const word of walker.currentNode.data.matchAll(/\p{L}+/gu)) {
        const range = new Range();
        range.setStart(walker.currentNode, word.index);
        range.setEnd(walker.currentNode, word.index + word[0].length);
        if (new Set([...range.getClientRects()].map((box) => Math.round(box.top))).size > 1) broken.push(word[0]);
      }
    }
    return broken;
  });
}

test('a phone is asked for the code only while the screen shows one', async (context) => {
  const show = await startShow(context, MOVIE);
  const page = await openVisitor(context, show.home, UPRIGHT);
  await page.fill('#code', 'AAAAAA');
  await tap(page, '#code-form button');
  await page.waitForSelector('#code-hint:text("That code is not on the screen.")');
  await look(page, 'code');
  writeFileSync(join(show.club, 'chessreel.toml'), 'phone_play = false');
  await page.waitForSelector('#closed:text("Phones cannot play just now.")');
  assert.ok(await page.isHidden('#code-form'));
  writeFileSync(join(show.club, 'chessreel.toml'), 'phone_play = true');
  await page.waitForSelector('#code-form');
  await page.fill('#code', (await show.status()).join_address.slice(-6).toLowerCase());
  await tap(page, '#code-form button');
  await page.waitForSelector('#name:text("You are Fox")');
});

test('a double tap joins the queue and stays in it', async (context) => {
  const show = await startShow(context, MOVIE);
  const page = await openVisitor(context, (await show.status()).join_address, UPRIGHT);
  await page.waitForSelector('#play-person');
  const input = await page.context().newCDPSession(page);
  const box = await page.locator('#play-person').boundingBox();
  const spot = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  // The taps carry their own times, so that they are a double tap however slow this machine is.
  const tapAt = async (timestamp) => {
    for (const type of ['mousePressed', 'mouseReleased']) {
      await input.send('Input.dispatchMouseEvent', { type, ...spot, button: 'left', clickCount: 1, timestamp });
    }
  };
  const start = Date.now() / 1000;
  await tapAt(start);
  await page.waitForSelector('#leave');
  await page.evaluate(({ x, y }) => {
    Object.assign(document.getElementById('leave').style, { position: 'fixed', left: `${x - 50}px`, top: `${y - 25}px`, width: '100px' });
  }, spot);
  await tapAt(start + 0.2);
  // The screen answers in order, so a phone that had left would know it by the time that it has this speed.
  await page.evaluate(() => document.querySelector('#speeds [value=lightning]').click());
  await page.waitForSelector('#speeds [value=lightning][aria-pressed=true]', { state: 'attached' });
  assert.equal(await page.textContent('#rival'), 'Waiting for an opponent…');
  assert.ok(await page.isVisible('#queue'));
  await tapAt(start + 2);
  await page.waitForSelector('#choices');
});

test('behind a table the phone says how long it waits, and a reload keeps what is to be played again', async (context) => {
  const show = await startShow(context, { 'a.csv': 'Name,Points\nAnn,3\nBob,2\n' });
  await show.act('pause');
  const page = await openVisitor(context, (await show.status()).join_address, UPRIGHT);
  await tap(page, '#levels [value=hard]');
  await tap(page, '#speeds [value=classic]');
  await show.screenshot('screen-table');
  await tap(page, '#play-computer');
  await page.waitForSelector('#wait:has-text("Somebody is using the screen")');
  assert.match(await page.textContent('#rival'), /^You will play Omega/);
  await look(page, 'queue');
  await show.act('pause');
  await page.waitForSelector('#board');
  await tap(page, '#give-up');
  await page.waitForSelector('#status:text("You lose")');
  await page.reload();
  await eventually(async () => (await show.status()).item?.endsWith('a.csv'));
  await page.waitForSelector('#end-note-detail:text("Fox gave up")');
  await look(page, 'after-game');
  await show.act('pause');
  await tap(page, '#welcome-again');
  await page.waitForSelector('#rival:has-text("hard")');
  assert.equal(await page.getAttribute('#speeds [value=classic]', 'aria-pressed'), 'true');
});

test('a puzzle goes on when somebody wants to play, and a wrong answer gets the solution', async (context) => {
  const show = await startShow(context, { 'p.pgn': PUZZLE, 'chessreel.toml': 'move_time = 99' });
  await show.act('pause');
  const address = (await show.status()).join_address;
  const [solver, player] = [await openVisitor(context, address, UPRIGHT), await openVisitor(context, address, UPRIGHT)];
  await solver.waitForSelector('#board');
  await eventually(async () => {
    await tapMove(solver, 'white', 'e2 e5');
    return solver.isVisible('#status:text("Your answer is in")');
  });
  await tap(player, '#give-up');
  await tap(player, '#play-computer');
  await player.waitForSelector('#queue');
  await show.act('step_on');
  await solver.waitForSelector('#status:text("Not this time")');
  assert.equal(await solver.textContent('#detail'), 'The best move is ♜e8+');
  const isRed = async (square) => {
    const { x, y } = await pointOf(solver, 'white', square);
    const [red, green] = await solver.evaluate(([left, top]) => {
      const canvas = document.getElementById('board');
      const box = canvas.getBoundingClientRect();
      const scale = canvas.width / box.width;
      return canvas.getContext('2d').getImageData((left - box.left + box.width * 0.05) * scale, (top - box.top) * scale, 1, 1).data;
    }, [x, y]).then(Object.values);
    return red > green;
  };
  await eventually(async () => (await isRed('e5')) && !(await isRed('e8')));
  await look(solver, 'puzzle');
  await show.screenshot('screen-tally');
});

test('a board is found however the name is typed, and is the first thing on the page', async (context) => {
  const pairs = [["O’Halloran, <b>Una</b>", 'Hartwell, Al'], ['Søren Ærø', 'Łukasz Żak'], ['Müller, Eva', 'Işık, Þóra']];
  const games = pairs.map(([white, black], board) => `[White "${white}"]\n[Black "${black}"]\n[Round "1.${board + 1}"]\n*\n\n`);
  const show = await startShow(context, { 'r.pgn': games.join(''), 'chessreel.toml': '[[item]]\npath = "r.pgn"\nlive = true' });
  const page = await openVisitor(context, (await show.status()).join_address, UPRIGHT);
  await page.waitForSelector('#lookup');
  assert.ok((await page.locator('#lookup').boundingBox()).y < 40);
  const found = async (typed) => {
    await page.fill('#search', typed);
    return page.locator('#seats .about').evaluateAll((rows) => rows.map((row) => row.firstChild.data).join());
  };
  const typings = [["o'hall", 0, 0], ['ohalloran una', 0, 0], ['soren aero', 1, 0], ['lukasz', 1, 1], ['MUELLER', 2, 0], ['muller', 2, 0], ['thora isik', 2, 1]];
  for (const [typed, board, side] of typings) assert.equal(await found(typed), pairs[board][side], typed);
  assert.equal(await found('nobody'), '');
  assert.match(await page.textContent('#search-remark'), /^Nobody of that name/);
  await found('hart');
  assert.equal(await page.textContent('#seats .sentence'), 'Board 1, you have Black, against O’Halloran, <b>Una</b>');
  await look(page, 'lookup');
});

test('no word is broken on the narrowest phone, in any language', async (context) => {
  for (const language of ['de', 'fr', 'es']) {
    const show = await startShow(context, MOVIE, language);
    const page = await openVisitor(context, (await show.status()).join_address, { width: 320, height: 568 });
    for (const [button, name] of [['#play-person', 'welcome'], ['#leave', 'queue'], ['#play-belt', 'choices'], ['#give-up', 'game']]) {
      await page.waitForSelector(button);
      assert.deepEqual(await brokenWords(page), []);
      await look(page, `narrow-${language}-${name}`);
      await tap(page, button);
    }
    await page.setViewportSize(SIDEWAYS);
    await page.waitForSelector('#again, #play-belt >> visible=true');
    assert.deepEqual(await brokenWords(page), []);
    await page.close();
  }
});
