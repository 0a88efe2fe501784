// The organiser uploads, deletes and brings back, and nothing else changes.

import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';

import { becomes, file, labels, logIn, openRow, outcomeOf, picture, startClub, states } from './organiser-support.js';

test("emptying a field or deleting a list's only item keeps its comments, and publishes no other file", async (context) => {
  const list = '# Our flyer\n[[item]]\npath = "a.md" # in colour\n# Ask Ann first\nuntil = 2999-01-01 # then it is over\n\n# The end\n';
  const show = await startClub(context, { 'a.md': 'Flyer', 'draft.md': 'Draft', 'chessreel.toml': list });
  const page = await logIn(context, show, 'show');
  const comments = (text) => text.match(/#.*/g);
  await openRow(page, 'Flyer');
  await page.fill('[name=until]', '');
  await outcomeOf(page, '#save');
  const emptied = show.read('chessreel.toml');
  assert.deepEqual([comments(emptied), emptied.includes('until')], [comments(list), false]);

  await openRow(page, 'Flyer');
  assert.equal(await outcomeOf(page, '#delete'), 'Moved to the bin');
  assert.deepEqual([comments(show.read('chessreel.toml')), await show.playing()], [comments(list), []]);
  assert.deepEqual(await states(page, 'other-files'), ['draft.md: unlisted']);
  await outcomeOf(page, '#undo');
  assert.deepEqual([show.read('chessreel.toml'), await show.playing()], [emptied, ['a.md']]);
});

test('deleting one of two rows for a file keeps the other, and the file', async (context) => {
  const list = '[[item]]\npath = "a.md"\nseconds = 5\n\n[[item]]\npath = "./A.md"\nseconds = 6\n';
  const show = await startClub(context, { 'a.md': 'Flyer', 'chessreel.toml': list });
  const page = await logIn(context, show, 'show');
  await openRow(page, 'Flyer');
  await outcomeOf(page, '#delete');
  assert.deepEqual([show.read('chessreel.toml'), show.has('a.md')], ['[[item]]\npath = "./A.md"\nseconds = 6\n', true]);
  await openRow(page, 'Flyer');
  await outcomeOf(page, '#delete');
  assert.equal(show.has('a.md'), false);
});

test('an item comes back to its place with its schedule, even if its name has been used again', async (context) => {
  const list = '[[item]]\npath = "a.md"\n[[item]]\npath = "b.md"\nfrom = 2999-01-01\n[[item]]\npath = "c.md"\n';
  const show = await startClub(context, { 'a.md': 'Alpha', 'b.md': 'Old', 'c.md': 'Gamma', 'chessreel.toml': list });
  const page = await logIn(context, show, 'show');
  await openRow(page, 'Old');
  await outcomeOf(page, '#delete');
  assert.equal((await show.call('PUT', 'files/b.md', 'New')).state, 'plays');
  assert.match(await outcomeOf(page, '#bin button'), /waits until 1 January 2999/);
  assert.deepEqual(await states(page), ['Alpha: plays', 'Old: waits', 'Gamma: plays', 'New: plays']);
  assert.deepEqual([show.read('b (2).md'), show.read('b.md')], ['Old', 'New']);
});

test('a list that is spelt in capitals replaces the list, and is not stored beside it', async (context) => {
  const show = await startClub(context, { 'a.md': 'A', 'chessreel.toml': 'title = "Old"\n' });
  const page = await logIn(context, show, 'add');
  await page.setInputFiles('#files', file('CHESSREEL.TOML', 'title = "New"\n'));
  await page.waitForSelector('#question');
  assert.deepEqual(await page.locator('#answers button').allTextContents(), ['Replace', 'Cancel']);
  await outcomeOf(page, '#answers .primary');
  assert.deepEqual([readdirSync(show.club).filter((name) => /toml$/i.test(name)), show.read('chessreel.toml')], [['chessreel.toml'], 'title = "New"\n']);
  await outcomeOf(page, '#undo');
  assert.equal(show.read('chessreel.toml'), 'title = "Old"\n');
});

test('a second photo of the same name can join the first, and photos are asked for in formats that play', async (context) => {
  const show = await startClub(context, { 'image.svg': picture('#111') });
  const page = await logIn(context, show, 'add');
  assert.equal(await page.getAttribute('#photos', 'accept'), 'image/jpeg,image/png,image/gif,image/webp');
  await page.setInputFiles('#photos', file('image.svg', picture('#222')));
  assert.equal(await outcomeOf(page, '#answers [value=web-keep-both]'), 'image (2).svg · Added to the show');
  assert.deepEqual([show.read('image.svg'), show.read('image (2).svg')], [picture('#111'), picture('#222')]);
  assert.deepEqual(await states(page, 'uploads'), ['image (2).svg: plays']);
});

test('a double tap deletes one file', async (context) => {
  const show = await startClub(context, { '_a.md': 'A', '_b.md': 'B', 'c.md': 'C' });
  const page = await logIn(context, show, 'show');
  const box = await page.locator('#other-files button').first().boundingBox();
  // The page's clock stands still, so the second tap is within a double tap's time however slow the machine is.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const answered = page.waitForResponse((response) => response.request().method() === 'POST' && response.url().endsWith('/items'));
  await page.touchscreen.tap(box.x + 20, box.y + 20);
  await answered;
  await page.evaluate(() => import('/organiser/state.js').then((state) => state.refresh()));
  await becomes(() => states(page, 'other-files'), ['_b.md: private']);
  await page.touchscreen.tap(box.x + 20, box.y + 20);
  await page.clock.resume();
  await page.waitForSelector('body:not(.is-changing) #undo');
  assert.deepEqual([show.has('_a.md'), show.has('_b.md')], [false, true]);
});

test('uploads that fail stay in the list, through a reload too, and can be tried again', async (context) => {
  const show = await startClub(context, { 'a.md': 'A' });
  const page = await logIn(context, show, 'add');
  await page.route('**/api/{names,files/*}', (route) => route.abort());
  await page.setInputFiles('#files', [file('b.md', 'B'), file('broken.pgn', '\0\0\0\0')]);
  await becomes(() => page.locator('#uploads .refused').allTextContents(), Array(2).fill('The screen does not answer.'));
  await page.unrouteAll();
  await page.tap('#uploads li:nth-child(2) button');
  await page.waitForSelector('#uploads .refused:text("nothing in it can be shown")');
  await page.tap('#uploads li:nth-child(1) button');
  await becomes(() => states(page, 'uploads'), ['b.md: plays', 'broken.pgn: refused']);
  await page.reload();
  await becomes(() => states(page, 'uploads'), ['b.md: plays', 'broken.pgn: refused']);
});

// A limit on the size of files fails a write as a full disk does, and needs no privileges.
test('on a full disk, a file goes to the bin and comes back, and emptying the bin frees its room', async (context) => {
  const show = await startClub(context, { 'a.md': 'Alpha', 'more/b.md': 'Beta', 'c.md': 'Gamma' }, { before: "trap '' XFSZ; ulimit -f 0" });
  const page = await logIn(context, show, 'show');
  await openRow(page, 'Alpha');
  assert.equal(await outcomeOf(page, '#delete'), 'Moved to the bin');
  assert.equal((await show.call('DELETE', 'files/more/b.md')).status, 200);
  assert.equal(await outcomeOf(page, '#bin li:has-text("more/b.md") button'), 'Brought back');
  await page.tap('#empty-bin');
  await outcomeOf(page, '#answers .primary');
  assert.deepEqual([await labels(page), readdirSync(show.club).filter((name) => name.includes('a.md'))], [['Gamma', 'more'], []]);
});

test('on a disk that is too full for the bin to keep an item, that can be deleted for good', async (context) => {
  const list = `[[item]]\npath = "a.md"\nticker = "${'News '.repeat(190)}"\n\n[[item]]\npath = "b.md"\n`;
  const show = await startClub(context, { 'a.md': 'Alpha', 'b.md': 'Beta', 'chessreel.toml': list }, { before: "trap '' XFSZ; ulimit -f 1" });
  const page = await logIn(context, show, 'show');
  await openRow(page, 'Alpha');
  await page.tap('#delete');
  await page.waitForSelector('#question-text:text("The disk is too full")');
  assert.equal(show.has('a.md'), true);
  assert.equal(await outcomeOf(page, '#answers .primary'), 'Deleted for good');
  assert.deepEqual([show.read('chessreel.toml'), show.has('a.md')], ['[[item]]\npath = "b.md"\n', false]);
});
