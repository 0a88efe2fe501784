// The organiser's page.

import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { eventually, look, openPhone, PASSWORD, SIDEWAYS, startShow, UPRIGHT } from './support.js';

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
