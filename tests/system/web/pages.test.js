// The pages on phones with touch, against a real show.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import { chromium } from 'playwright-core';

const PASSWORD = 'back rank';
const PATIENCE = 90_000;
const UPRIGHT = { width: 390, height: 760 };
const SIDEWAYS = { width: 800, height: 370 };
const SHOTS = new URL('../../../target/screenshots/', import.meta.url).pathname;

mkdirSync(SHOTS, { recursive: true });
const executablePath = execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim();
const browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] });
after(() => browser.close());

async function eventually(look) {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    const found = await look();
    if (found) return found;
    assert.ok(Date.now() < deadline, `it never happened: ${look}`);
    await sleep(100);
  }
}

async function startShow(context, files) {
  const outer = mkdtempSync(join(tmpdir(), 'chessreel-'));
  const club = join(outer, 'club');
  mkdirSync(club);
  writeFileSync(join(outer, 'password'), PASSWORD);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(club, name), text);
  const flags = '--output null --size 1280x720 --language en --web 127.0.0.1:0 --web-password-file password'.split(' ');
  const child = spawn(process.env.CHESSREEL, ['club', ...flags], { cwd: outer, env: { HOME: outer } });
  context.after(() => {
    child.kill('SIGKILL');
    rmSync(outer, { recursive: true, force: true });
  });
  let home;
  createInterface(child.stderr).on('line', (line) => (home ??= line.match(/http:\S+/)?.[0]));
  await eventually(() => home);
  const get = (route) => fetch(`${home}api/${route}`, { headers: { Authorization: `Bearer ${PASSWORD}` } });
  const status = async () => (await get('status')).json();
  const screenshot = async (name) => writeFileSync(`${SHOTS}${name}.png`, Buffer.from(await (await get('screen')).arrayBuffer()));
  return { club, home, status, screenshot };
}

async function openPhone(context, address, viewport) {
  const phone = await browser.newContext({ viewport, hasTouch: true, isMobile: true, timezoneId: 'Europe/Berlin' });
  const page = await phone.newPage();
  const faults = [];
  page.setDefaultTimeout(PATIENCE);
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('request', (request) => /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || faults.push(request.url()));
  page.on('dialog', (dialog) => dialog.accept());
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => (page.game = JSON.parse(payload).game ?? page.game)));
  context.after(async () => {
    await phone.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(address);
  return page;
}

/** Also checks that a thumb can hit every target, and that nothing sticks out at the side. */
async function look(page, name) {
  const faults = await page.evaluate(() => {
    const targets = [...document.querySelectorAll('button, a, input:not([type=checkbox])')].filter((target) => target.offsetParent);
    const small = targets.filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44);
    return [...small.map((target) => target.outerHTML), ...(document.documentElement.scrollWidth > innerWidth ? ['too wide'] : [])];
  });
  await page.screenshot({ path: `${SHOTS}${name}.png` });
  assert.deepEqual(faults, []);
}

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

test('an organiser reads what is left out of a table, but not its content', async (context) => {
  const show = await startShow(context, { 'juniors.csv': 'Name,<b>Mum,Points\nAnn,07700 900123,3\nBob,07700 900124,2\n\nBy Cy\n' });
  const page = await openPhone(context, `${show.home}organiser`, UPRIGHT);
  await page.fill('#password', PASSWORD);
  await page.tap('#login button');
  await page.tap('nav [value=status]');
  assert.equal(await page.textContent('#left-out small'), 'the private column "<b>Mum"\n1 line under the table');
  await look(page, 'left-out');
});

test('an organiser uploads, schedules, removes and brings back a notice', async (context) => {
  const show = await startShow(context, { 'a.txt': 'e2 e4 900000', 'chessreel.toml': '# Our list\ntitle = "Club"\n' });
  const page = await openPhone(context, `${show.home}organiser`, UPRIGHT);
  await page.fill('#password', 'wrong');
  await page.tap('#login button');
  await page.waitForSelector('#toast:text("Wrong password.")');
  await page.fill('#password', PASSWORD);
  await page.tap('#login button');
  await page.tap('#actions [value=pause]');
  await eventually(async () => (await show.status()).paused);
  await page.waitForSelector('#toast', { state: 'hidden' });
  await look(page, 'remote');

  await page.tap('nav [value=add]');
  const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  await page.setInputFiles('#files', [file('<img src=x>.md', '# Blitz on Friday'), file('broken.pgn', '\0\0\0\0')]);
  await page.waitForSelector('#uploads .error');
  await page.fill('#heading', 'No club night');
  await page.fill('#text', 'We are back on the 19th.');
  await page.tap('#preview');
  await page.waitForSelector('#notice-preview');
  await look(page, 'add');
  await page.tap('#add-notice');
  await eventually(() => existsSync(join(show.club, 'notice-No-club-night.md')));

  await page.tap('nav [value=show]');
  const row = page.locator('#rows .about', { hasText: '<img src=x>.md' });
  await row.tap();
  await page.waitForSelector('#editor-preview');
  await page.fill('[name=from]', '2999-03-05');
  await page.fill('[name=days]', 'someday');
  await page.tap('#save');
  await page.waitForSelector('#editor-error');
  await look(page, 'editor');
  await page.fill('[name=days]', '');
  await page.tap('#save');
  await page.waitForSelector('#rows small:has-text("waits until 5 March 2999")');
  await look(page, 'show');
  assert.equal((await show.status()).items.length, 3);

  await row.tap();
  await page.tap('#delete');
  await eventually(async () => (await show.status()).items.length === 2);
  await page.tap('#bin button');
  await page.waitForSelector('#rows small:has-text("2999-03-05")');

  await page.tap('nav [value=status]');
  await page.tap('#set-clock');
  await page.tap('[name=phone_play]');
  await eventually(async () => (await show.status()).phone_play === false);
  await look(page, 'status');
  assert.match(readFileSync(join(show.club, 'chessreel.toml'), 'utf8'), /^# Our list\ntitle = "Club"\ntimezone = "Europe\/Berlin"\n/);
  await page.setViewportSize(SIDEWAYS);
  await page.tap('nav [value=remote]');
  await look(page, 'remote-sideways');
});
