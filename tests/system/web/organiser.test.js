// The organiser's page: how it looks, and getting about in it.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { becomes, file, labels, logIn, openRow, outcomeOf, picture, startClub } from './organiser-support.js';
import { eventually, look, openPhone, PASSWORD, SIDEWAYS, UPRIGHT } from './support.js';

const SIZES = { 390: UPRIGHT, 320: { width: 320, height: 600 }, sideways: SIDEWAYS, 'small-sideways': { width: 568, height: 320 } };
const LIST = `title = "Hartwell Chess Club"
[[item]]
path = "."
others = true
[[item]]
text = "# No club night on the 12th\\n\\nThe hall is closed for the election."
until = 2999-03-12
days = "tue, fri"
hours = "18:00-23:30"
[[item]]
title = "Round 3 starts in"
countdown = "19:30"
[[item]]
path = "builtin:how-it-works"
[[item]]
path = "champions.pgn"
`;

for (const language of ['en', 'de']) {
  test(`every view fits a small phone, upright and sideways, in ${language}`, async (context) => {
    const files = {
      'chessreel.toml': LIST, 'Blitz.md': '# Blitz on Friday\n\nFive minutes each.', 'flyer until 2020-05-01.svg': picture('#a33'),
      'juniors.csv': 'Name,Mum,Points\nAnn,07700 900123,3\nBob,07700 900124,2\n', 'photos/a.svg': picture('#36a'),
      'photos/b.svg': picture('#3a6'), '_minutes.md': 'Minutes', 'old.md': 'Old news',
    };
    const launch = `"$chessreel" club --output null --language ${language} --web 127.0.0.1:0 --web-password-file password`;
    const show = await startClub(context, files, { launch });
    const page = await logIn(context, show, 'remote');
    const lookAtAllSizes = async (view) => {
      for (const [size, viewport] of Object.entries(SIZES).reverse()) {
        await page.setViewportSize(viewport);
        await look(page, `organiser-${language}-${view}-${size}`);
        const cutOff = await page.locator('button:visible').evaluateAll((all) => all.filter((own) => own.scrollWidth > own.clientWidth + 1).map((own) => own.textContent));
        assert.deepEqual(cutOff, [], `${view} at ${size}`);
      }
    };
    await page.waitForSelector('#screen[src]');
    await lookAtAllSizes('remote');

    await page.tap('nav [value=show]');
    await openRow(page, 'Old news');
    await outcomeOf(page, '#delete');
    await becomes(async () => (await page.locator('.thumbnail img').count()) >= 7, true);
    await lookAtAllSizes('show');
    await openRow(page, 'No club night');
    await page.waitForSelector('#editor-preview');
    await lookAtAllSizes('editor');
    await page.locator('#delete').scrollIntoViewIfNeeded();
    await lookAtAllSizes('times');
    await page.goBack();

    await page.tap('nav [value=add]');
    await page.setInputFiles('#files', [file('results.md', '# Results'), file('broken.pgn', '\0\0\0\0')]);
    await page.waitForSelector('#uploads .refused');
    await lookAtAllSizes('add');
    await page.tap('nav [value=settings]');
    await page.fill('[name=ticker]', 'Subscriptions are due');
    await page.waitForSelector('#settings-preview');
    await lookAtAllSizes('settings');
    await page.tap('nav [value=status]');
    await lookAtAllSizes('status');
  });
}

test('an organiser reads what is left out of a table, but not its content', async (context) => {
  const show = await startClub(context, { 'juniors.csv': 'Name,<b>Mum,Points\nAnn,07700 900123,3\nBob,07700 900124,2\n\nBy Cy\n' });
  const page = await logIn(context, show, 'status');
  assert.equal(await page.textContent('#left-out small'), 'the private column "<b>Mum"\n1 line under the table');
});

test('a wrong password is told, the remote works, and logging out forgets the password and the drafts', async (context) => {
  const show = await startClub(context, { 'a.txt': 'e2 e4 900000' });
  const page = await openPhone(context, `${show.home}organiser`, UPRIGHT);
  await page.fill('#password', 'wrong');
  await page.tap('#login button');
  await page.waitForSelector('#login-error:text("Wrong password.")');
  await page.fill('#password', PASSWORD);
  await page.tap('#login button');
  await page.tap('#actions [value=pause]');
  await eventually(async () => (await show.status()).paused);

  await page.tap('nav [value=settings]');
  assert.equal(await outcomeOf(page, '[name=phone_play]'), 'Saved');
  assert.deepEqual([(await show.status()).phone_play, await page.isChecked('[name=phone_play]')], [false, false]);
  await page.fill('[name=ticker]', 'A draft');
  await page.tap('#log-out');
  await page.waitForSelector('#login');
  await page.reload();
  await page.waitForSelector('#login');
  assert.equal(await page.evaluate(() => sessionStorage.length), 0);
});

test('a reload keeps the tab and the draft, and Back goes back', async (context) => {
  const show = await startClub(context, { '<img src=x>.md': '# <img src=x>' });
  const page = await logIn(context, show, 'show');
  await becomes(() => labels(page), ['<img src=x>']);
  await page.tap('nav [value=add]');
  await page.fill('#address', 'https://half');
  await page.tap('#add-notice');
  await page.fill('[name=heading]', 'Half a thought');
  await page.tap('#editor [value=fri]');
  await page.tap('#editor .add-span');
  await page.reload();
  assert.equal(await page.inputValue('[name=heading]'), 'Half a thought');
  assert.deepEqual(await page.locator('#editor [aria-pressed=true]').allTextContents(), ['Fri']);
  assert.equal(await page.inputValue('#editor .span input'), '18:00');
  await page.goBack();
  await page.waitForSelector('main#add');
  assert.equal(await page.inputValue('#address'), 'https://half');
  await page.goBack();
  await page.waitForSelector('main#show');
});

test('rows have small pictures, and are put in order with a finger or the arrow keys', async (context) => {
  const show = await startClub(context, { 'a.md': 'A', 'b.svg': picture('#f00'), 'c.md': 'C', 'd.md': 'D' });
  const page = await logIn(context, show, 'show');
  const corner = async (image) => {
    await image.decode();
    const canvas = new OffscreenCanvas(image.naturalWidth, image.naturalHeight).getContext('2d');
    canvas.drawImage(image, 0, 0);
    return [...canvas.getImageData(25, 45, 1, 1).data];
  };
  assert.deepEqual(await page.locator('#rows li').nth(1).locator('img').evaluate(corner), [255, 0, 0, 255]);

  const [from, to] = await Promise.all([0, 2].map((row) => page.locator('.handle').nth(row).boundingBox()));
  const screen = await page.context().newCDPSession(page);
  const touch = (type, y) => screen.send('Input.dispatchTouchEvent', { type, touchPoints: y ? [{ x: from.x + 20, y }] : [] });
  await touch('touchStart', from.y + 30);
  for (const share of [0.3, 0.7, 1]) await touch('touchMove', from.y + 30 + share * (to.y + 20 - from.y));
  await look(page, 'organiser-dragging');
  await touch('touchEnd');
  await becomes(() => labels(page), ['b.svg', 'C', 'A', 'D']);
  assert.deepEqual(await show.playing(), ['b.svg', 'c.md', 'a.md', 'd.md']);

  assert.equal(await outcomeOf(page, '#undo'), 'Undone');
  assert.deepEqual([await labels(page), show.has('chessreel.toml')], [['A', 'b.svg', 'C', 'D'], false]);
  await page.locator('.handle').nth(3).press('ArrowUp');
  await becomes(show.playing, ['a.md', 'b.svg', 'd.md', 'c.md']);
});
