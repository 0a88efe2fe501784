// The organiser corrects notices, countdowns and settings.

import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';

import { becomes, labels, logIn, openRow, outcomeOf, startClub, states } from './organiser-support.js';

/** Makes a change to a form, and waits for a preview of it. */
async function expectPreview(page, image, words, type) {
  const asked = page.waitForResponse((response) => response.url().endsWith('/preview') && response.request().postData().includes(words));
  await type();
  assert.equal((await asked).status(), 200);
  await page.waitForSelector(image);
}

test('a notice is corrected in one form, keeps its place, and the correction can be undone', async (context) => {
  const show = await startClub(context, { 'a.md': 'A', 'b.md': '# Blits\r\n\r\nOn Fryday\r\n', 'c.md': 'C' });
  const page = await logIn(context, show, 'show');
  await openRow(page, 'Blits');
  assert.equal(await page.inputValue('[name=words]'), 'On Fryday');
  await page.fill('[name=heading]', 'Blitz');
  await expectPreview(page, '#editor-preview', 'On Friday', () => page.fill('[name=words]', 'On Friday'));
  await page.fill('[name=until]', '2999-03-05');
  assert.equal(await outcomeOf(page, '#save'), 'Saved');
  assert.deepEqual([await labels(page), await show.playing()], [['A', 'Blitz', 'C'], ['a.md', 'b.md', 'c.md']]);
  assert.equal(show.read('b.md'), '# Blitz\n\nOn Friday\n');
  // Timing one file names no other in the list.
  assert.deepEqual(show.read('chessreel.toml').match(/path = .*|until = .*/g), ['path = "."', 'path = "b.md"', 'until = 2999-03-05']);

  await outcomeOf(page, '#undo');
  assert.deepEqual([show.read('b.md'), show.has('chessreel.toml')], ['# Blits\r\n\r\nOn Fryday\r\n', false]);
});

test('a text item and a countdown are corrected, and a countdown is added', async (context) => {
  const list = '[[item]]\ntext = "No club nigt" # ours\n\n[[item]]\ntitle = "Round 2 in"\ncountdown = "7:30 pm"\n';
  const show = await startClub(context, { 'chessreel.toml': list });
  const page = await logIn(context, show, 'show');
  await openRow(page, 'No club nigt');
  await page.fill('[name=words]', 'No "club" night');
  await outcomeOf(page, '#save');
  await openRow(page, 'Round 2 in');
  assert.equal(await page.inputValue('[name=countdown-time]'), '19:30');
  await page.fill('#editor [name=title]', 'Round 3 in');
  await expectPreview(page, '#editor-preview', '20:15', () => page.fill('[name=countdown-time]', '20:15'));
  await outcomeOf(page, '#save');
  assert.equal(show.read('chessreel.toml'), `[[item]]\ntext = 'No "club" night' # ours\n\n[[item]]\ntitle = "Round 3 in"\ncountdown = "20:15"\n`);

  await page.tap('nav [value=add]');
  await page.tap('#add-countdown');
  await page.fill('#editor [name=title]', 'The open');
  await page.tap('#save');
  await page.waitForSelector('#editor-error:text("A countdown needs a title, and a time or a day.")');
  await page.fill('[name=countdown-day]', '2999-05-01');
  assert.equal(await outcomeOf(page, '#save'), 'Added to the show');
  assert.deepEqual(await labels(page), ['No "club" night', 'Round 3 in', 'The open']);
});

test("the club's name, the ticker and the opening hours are set, and a stick that overrules one is named", async (context) => {
  const files = { 'a.md': 'A', 'chessreel.toml': '# Ours\ntitle = "Club" # on top\n', '../stick/chessreel.toml': 'ticker = "From the stick"\n' };
  const show = await startClub(context, files, { launch: '"$chessreel" stick "$@" --now 2027-03-04T12:00' });
  const page = await logIn(context, show, 'settings');
  await page.waitForSelector('#settings .caution:text("In force: From the stick")');
  await expectPreview(page, '#settings-preview', 'Hartwell', () => page.fill('[name=title]', 'Hartwell'));
  await page.fill('[name=ticker]', 'Subs are due');
  for (const day of ['fri', 'tue']) await page.tap(`#settings [value=${day}]`);
  await page.tap('#settings .add-span');
  await page.locator('#settings .span input').nth(1).fill('23:30');
  await outcomeOf(page, '#save-settings');
  assert.equal(show.read('chessreel.toml'), '# Ours\ntitle = "Hartwell" # on top\nticker = "Subs are due"\ndays = "tue, fri"\nhours = "18:00-23:30"\n');
  await page.tap('nav [value=show]');
  await page.waitForSelector('#asleep:text("Back on 5 March 2027, 18:00")');
  await page.tap('#undo');
  await page.waitForSelector('#asleep', { state: 'hidden' });
});

test("a new notice takes no meaning from its heading, and no dates from an old one's item", async (context) => {
  const list = '[[item]]\npath = "."\nothers = true\n[[item]]\npath = "notice-1.md"\nuntil = 2020-01-01\n[[item]]\npath = "notice-2.md"\nuntil = 2020-01-01\n';
  const show = await startClub(context, { 'chessreel.toml': list, 'notice-1.md': '# Quiz' });
  const page = await logIn(context, show, 'add');
  for (const heading of ['Closed until 5.3.2027', 'Quiz']) {
    await page.tap('nav [value=add]');
    await page.tap('#add-notice');
    await page.fill('[name=heading]', heading);
    assert.equal(await outcomeOf(page, '#save'), 'Added to the show');
  }
  assert.deepEqual(await states(page), ['Closed until 5.3.2027: plays', 'Quiz: plays', 'Quiz: expired', 'notice-2.md: refused']);
  assert.deepEqual(readdirSync(show.club).filter((name) => name.endsWith('.md')), ['notice-1.md', 'notice-3.md', 'notice-4.md']);
});

test('days and hours are picked, and a mistake is told in plain words', async (context) => {
  const show = await startClub(context, { 'a.md': 'A', 'chessreel.toml': '[[item]]\npath = "a.md"\ndays = "Saturday to Monday"\nhours = "evenings"\n' });
  const page = await logIn(context, show, 'show');
  await openRow(page, 'A');
  assert.deepEqual(await page.locator('#editor [aria-pressed=true]').allTextContents(), ['Mon', 'Sat', 'Sun']);
  await page.waitForSelector('#editor .caution:text("The list says “evenings” here.")');
  const expectMistake = async (words) => {
    await page.tap('#save');
    await page.waitForSelector(`#editor-error:text-is("${words}")`);
  };
  await page.fill('[name=seconds]', 'ten');
  await expectMistake('Give the seconds as a number, such as 20.');
  await page.fill('[name=seconds]', '7,5');
  await page.tap('#editor .add-span');
  await page.fill('#editor .span input', '');
  await expectMistake('The times need both a start and an end, in up to 24 pairs.');
  await page.fill('#editor .span input', '09:00');
  await page.fill('[name=from]', '2999-03-05');
  await page.fill('[name=until]', '2999-03-04');
  await expectMistake('The last day comes before the first.');
  await page.fill('[name=until]', '');
  assert.equal(await outcomeOf(page, '#save'), 'Saved, but not playing now: waits until 9 March 2999, 09:00');
  assert.equal(show.read('chessreel.toml'), '[[item]]\npath = "a.md"\ndays = "Saturday to Monday"\nhours = "09:00-22:00"\nfrom = 2999-03-05\nseconds = 7.5\n');
});

test("a change goes through beside somebody else's, and after a clash a second try keeps both", async (context) => {
  const show = await startClub(context, { 'a.md': 'Alpha', 'b.md': 'Beta', 'c.md': 'Gamma' });
  const [one, other] = [await logIn(context, show, 'show'), await logIn(context, show, 'show')];
  await openRow(one, 'Gamma');
  await one.fill('[name=seconds]', '11');
  await openRow(other, 'Alpha');
  await outcomeOf(other, '#delete');
  assert.equal(await outcomeOf(one, '#save'), 'Saved');

  await openRow(one, 'Beta');
  await one.fill('[name=seconds]', '12');
  await openRow(other, 'Beta');
  await other.fill('[name=until]', '2999-01-01');
  await outcomeOf(other, '#save');
  await one.tap('#save');
  await one.waitForSelector('#editor-error:text("Somebody else has just changed this")');
  assert.equal(await one.inputValue('[name=until]'), '2999-01-01');
  assert.equal(await outcomeOf(one, '#save'), 'Saved');
  await becomes(() => show.read('chessreel.toml').match(/(seconds|until) = .*/g), ['seconds = 11', 'until = 2999-01-01', 'seconds = 12']);
});

test('setting the clock changes the time zone only if asked, and old names of zones work without their files', async (context) => {
  const list = 'timezone = "America/New_York"\n';
  // Like Debian 13's, this database has none of the old names.
  const before = '/bin/mkdir zones; /bin/cp /usr/share/zoneinfo/UTC zones; export TZDIR="$PWD/zones"';
  const show = await startClub(context, { 'a.md': 'A', 'chessreel.toml': list }, { before });
  const page = await logIn(context, show, 'status');
  await page.tap('#set-clock');
  await page.waitForSelector('#question-text:text("America/New_York")');
  await page.tap('#answers .quiet');
  assert.equal(show.read('chessreel.toml'), list);

  for (const zone of ['Asia/Calcutta', 'Europe/Kiev']) {
    await page.addInitScript((timeZone) => (Intl.DateTimeFormat.prototype.resolvedOptions = () => ({ timeZone })), zone);
    await page.reload();
    await page.waitForSelector('#tabs');
    await page.tap('#set-clock');
    await page.tap('#answers [value=web-take-zone]');
    await becomes(async () => (await show.status()).time_zone, zone);
    assert.equal(show.read('chessreel.toml'), `timezone = "${zone}"\n`);
  }
});
