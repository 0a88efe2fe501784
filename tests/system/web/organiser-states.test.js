// Every row and answer on the organiser's page gives the plan's state and reason.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { setImmediate as yieldTurn } from 'node:timers/promises';

import { becomes, file, logIn, openRow, outcomeOf, picture, startClub, states } from './organiser-support.js';

const ROUND = '[White "Ann"]\n[Black "Bob"]\n[Result "*"]\n\n1. e4 e5 *\n';

/** The ids of a process's children whose command lines hold a word. */
function childrenOf(parent, word) {
  const read = (path) => {
    try {
      return readFileSync(`/proc/${path}`, 'utf8');
    } catch {
      return '';
    }
  };
  const ids = readdirSync(`/proc/${parent}/task`).flatMap((task) => read(`${parent}/task/${task}/children`).split(' '));
  return ids.filter((id) => id && read(`${id}/cmdline`).split('\0').includes(word)).map(Number);
}

/** Uploads a picture, and stops the process that checks it. Returns that process's id. */
async function uploadAndStopCheck(context, show, page) {
  const [server] = childrenOf(show.read('../pid').trim(), '--server');
  // Blurring takes long enough for the check to be found.
  const slow = picture('#333').replace('<circle', '<filter id="f"><feGaussianBlur stdDeviation="40"/></filter><circle filter="url(#f)"');
  for (let attempt = 0; ; attempt++) {
    let isAnswered = false;
    const answered = page.waitForResponse(`**/slow-${attempt}.svg`).then(() => (isAnswered = true), () => {});
    await page.setInputFiles('#files', file(`slow-${attempt}.svg`, slow));
    while (!isAnswered) {
      const [check] = childrenOf(server, 'check');
      try {
        if (check) process.kill(check, 'SIGSTOP');
        while (check && !/\) [TZ] /.test(readFileSync(`/proc/${check}/stat`, 'utf8'))) await yieldTurn();
        if (check && /\) T /.test(readFileSync(`/proc/${check}/stat`, 'utf8'))) return { check, name: `slow-${attempt}.svg`, answered };
      } catch (error) {
        context.diagnostic(`the check ended too soon: ${error.code}`);
      }
      await yieldTurn();
    }
  }
}

test('an address that gives 404, hangs, or is one too many is not said to play', async (context) => {
  const site = createServer((request, response) => {
    if (request.url.startsWith('/round')) response.end(ROUND);
    else if (request.url !== '/hangs.pgn') response.writeHead(404).end();
  });
  await new Promise((resolve) => site.listen(0, '127.0.0.1', resolve));
  context.after(() => site.close().closeAllConnections());
  const address = (name) => `http://127.0.0.1:${site.address().port}/${name}.pgn`;
  const show = await startClub(context, { 'a.md': 'A' }, { launch: '"$chessreel" "$@" --allow-private-addresses' });
  const page = await logIn(context, show, 'add');
  const follow = async (name) => {
    await page.fill('#address', address(name));
    return outcomeOf(page, '#broadcast button');
  };
  assert.match(await follow('missing'), /^Saved, but not playing now: /);
  await page.waitForSelector('#uploads .refused:text("404")');
  await outcomeOf(page, '#undo');
  assert.match(await follow('hangs'), /^Saved, but not playing now: /);
  await outcomeOf(page, '#undo');

  const rounds = [1, 2, 3, 4].map((number) => `round-${number}`);
  for (const round of rounds) await follow(round);
  await becomes(async () => (await states(page, 'uploads')).filter((line) => line.endsWith('plays')).length, 4);
  assert.match(await follow('round-5'), /^Saved, but not playing now: /);
  await page.waitForSelector('#uploads .refused:text("limit")');
  await page.tap('nav [value=show]');
  await becomes(() => states(page), ['A: plays', ...rounds.map((round) => `${address(round)}: plays`), `${address('round-5')}: refused`]);
});

test('an upload with an expired or ambiguous name, or beside a broken list, is not said to play', async (context) => {
  const show = await startClub(context, { 'a.md': 'A', 'chessreel.toml': 'title = "Club"\n' });
  const page = await logIn(context, show, 'add');
  await page.setInputFiles('#files', ['b.md', 'c until 2020-03-05.md', 'd until 5.3.2027.md'].map((name) => file(name, 'Words')));
  await becomes(() => states(page, 'uploads'), ['b.md: plays', 'c until 2020-03-05.md: expired', 'd until 5.3.2027.md: refused']);
  assert.match(await page.textContent('#outcome-text'), /^d until 5.3.2027.md · Saved, but not playing now: .*could be 2027-03-05 or 2027-05-03/);

  writeFileSync(show.path('chessreel.toml'), 'title = "Club\n[[');
  await becomes(async () => (await show.status()).problems.some((problem) => problem.file === 'chessreel.toml'), true);
  await page.setInputFiles('#files', file('e.md', 'Words'));
  await page.waitForSelector('#outcome-text:text("mend the list")');
  assert.equal((await states(page, 'uploads'))[0], 'e.md: refused');
  await page.tap('nav [value=show]');
  await page.waitForSelector('#list-fault:text("chessreel.toml")');
  assert.ok((await states(page, 'other-files')).includes('e.md: refused'));
});

test('a slow check holds up no second organiser, and one that dies stores nothing', async (context) => {
  const show = await startClub(context, { 'a.md': 'Alpha' });
  const [one, other] = [await logIn(context, show, 'add'), await logIn(context, show, 'show')];
  const { check, name, answered } = await uploadAndStopCheck(context, show, one);
  try {
    await openRow(other, 'Alpha');
    await other.waitForSelector('#editor-preview');
    await other.fill('[name=seconds]', '9');
    assert.equal(await outcomeOf(other, '#save'), 'Saved');
    assert.equal((await show.call('PUT', 'files/b.md', 'Beta')).state, 'plays');
    assert.equal((await states(one, 'uploads'))[0], `${name}: undefined`);
  } finally {
    process.kill(check, 'SIGKILL');
  }
  await answered;
  await one.waitForSelector('#uploads .refused:text("the process that reads it")');
  assert.equal(show.has(name), false);
});

test('rows for one file, and files of one name, each have their own state', async (context) => {
  const list = ['path = "news.md"\nuntil = 2020-01-01', 'path = "./NEWS.md"', 'path = "later/news.md"\nfrom = 2999-01-01', 'text = "One"\nuntil = 2020-01-01', 'text = "Two"'];
  const files = { 'news.md': 'News', 'later/news.md': 'Later', 'draft.md': 'Draft', '../stick/news.md': 'Stick' };
  const show = await startClub(context, { ...files, 'chessreel.toml': list.map((item) => `[[item]]\n${item}\n`).join('') }, { launch: '"$chessreel" stick "$@"' });
  const page = await logIn(context, show, 'show');
  await becomes(() => states(page), ['News: expired', 'News: plays', 'Later: waits', 'One: expired', 'Two: plays']);
  assert.deepEqual([await states(page, 'other-files'), await states(page, 'read-only')], [['draft.md: unlisted'], ['news.md: plays']]);
});

test("the phone lists the problems that the screen's sign counts", async (context) => {
  const list = 'tickr = "a"\n[[item]]\npath = "a.md"\nuntil = 2999-01-01\n[[item]]\npath = "missing.md"\n';
  const show = await startClub(context, { 'a.md': 'A', 'chessreel.toml': list });
  const page = await logIn(context, show, 'status');
  // Whether the clock is in doubt depends on the machine.
  const expected = [...((await show.status()).clock_in_doubt ? ['The clock'] : []), 'chessreel.toml', 'missing.md'];
  const listed = async () => (await states(page, 'problems')).map((line) => line.split(':')[0]);
  await becomes(listed, expected);
  assert.equal(await page.textContent('#problem-count'), `⚠ ${expected.length}`);
  await show.call('POST', 'clock', JSON.stringify({ seconds: Math.round(Date.now() / 1000) }));
  await becomes(listed, ['chessreel.toml', 'missing.md']);
});
