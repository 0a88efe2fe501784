// A designer's pack, from the organiser's phone to the screen and to both pages.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';

import { becomes, file, labels, logIn, outcomeOf, picture, startClub } from './organiser-support.js';
import { openVisitor } from './playing.js';
import { look, UPRIGHT } from './support.js';

/** A zip with a folder inside, as a file manager makes one. */
function handMadeZip(context) {
  const scratch = mkdtempSync(join(tmpdir(), 'chessreel-'));
  context.after(() => rmSync(scratch, { recursive: true, force: true }));
  mkdirSync(join(scratch, 'Purple'));
  writeFileSync(join(scratch, 'Purple/pack.toml'), 'background_top = "#fbf7ee"\naccent = "#5b2a86"\ndark_square = "#9b7bb8"');
  writeFileSync(join(scratch, 'Purple/logo.svg'), picture('#5b2a86'));
  execFileSync('python3', ['-m', 'zipfile', '-c', 'purple.zip', 'Purple'], { cwd: scratch });
  return readFileSync(join(scratch, 'purple.zip'));
}

/** @param {import('playwright-core').Page} page */
function accentOf(page) {
  return page.evaluate(() => document.documentElement.style.getPropertyValue('--accent'));
}

test('an uploaded pack is no item, has a preview, and colours both pages until another is chosen', async (context) => {
  const show = await startClub(context, { 'a.txt': 'e2 e4 900000', 'chessreel.toml': '[[item]]\npath = "a.txt"\n' });
  const visitor = await openVisitor(context, (await show.status()).join_address, UPRIGHT);
  const page = await logIn(context, show, 'add');
  await page.setInputFiles('#files', file('purple.zip', handMadeZip(context)));
  await page.waitForSelector('#outcome-text:has-text("under Settings")');
  await becomes(() => Promise.all([page, visitor].map(accentOf)), ['#5b2a86', '#5b2a86']);
  assert.deepEqual([await labels(page), show.read('chessreel.toml').includes('purple')], [['a.txt'], false]);
  await look(visitor, 'look-visitor');

  await page.tap('#tabs [value=settings]');
  await page.waitForSelector('#looks [value="purple.zip"] .plays');
  await page.tap('#looks [value="builtin:pixel"]');
  await page.waitForSelector('#look-preview');
  await page.waitForSelector('#looks [value="purple.zip"] img');
  await look(page, 'look-trial');
  assert.equal(await accentOf(page), '#5b2a86');
  assert.equal(await outcomeOf(page, '#use-look'), 'Saved');
  await becomes(() => Promise.all([page, visitor].map(accentOf)), ['#ffd800', '#ffd800']);

  await page.tap('#looks [value="purple.zip"]');
  await outcomeOf(page, '#use-look');
  await becomes(() => accentOf(page), '#5b2a86');
  assert.match(show.read('chessreel.toml'), /pack = "purple.zip"/);
  assert.equal((await show.call('POST', 'items', JSON.stringify({ settings: { pack: 'a.txt' } }))).status, 422);
  await show.call('DELETE', 'files/purple.zip');
  await becomes(() => accentOf(page), '#f2b94b');
  assert.doesNotMatch(show.read('chessreel.toml'), /pack/);
});
