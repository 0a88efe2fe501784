// What the organiser's tests share: a show with an organiser logged in, and ways to read its page and its folder.

import assert from 'node:assert/strict';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';

import { eventually, openPhone, PASSWORD, startShow, UPRIGHT } from './support.js';

/**
 * Starts a show through a shell script, which first lays out the club's files.
 * @param {import('node:test').TestContext} context
 * @param {Record<string, string | Buffer>} files may lie in folders, and beside the club's as `../NAME`
 * @param {{before?: string, launch?: string}} [shell] a command to run first, and how to start "$chessreel"
 */
export async function startClub(context, files, { before = '', launch = '"$chessreel" "$@"' } = {}) {
  const scratch = mkdtempSync(join(tmpdir(), 'chessreel-'));
  context.after(() => rmSync(scratch, { recursive: true, force: true }));
  mkdirSync(join(scratch, 'files/club'), { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(scratch, 'files/club', name)), { recursive: true });
    writeFileSync(join(scratch, 'files/club', name), content);
  }
  const program = process.env.CHESSREEL;
  const script = `#!/bin/sh\nchessreel='${program}'\n/bin/cp -r '${scratch}/files/.' .\necho $$ > pid\n${before}\nexec ${launch}\n`;
  writeFileSync(join(scratch, 'start'), script, { mode: 0o755 });
  process.env.CHESSREEL = join(scratch, 'start');
  const show = await startShow(context, {}).finally(() => (process.env.CHESSREEL = program));
  const path = (name) => join(show.club, name);
  const call = async (method, route, body) => {
    const response = await fetch(`${show.home}api/${route}`, { method, body, headers: { Authorization: `Bearer ${PASSWORD}` } });
    return { status: response.status, ...(await response.json()) };
  };
  const playing = async () => (await show.status()).items.filter((item) => item.state === 'plays').map((item) => item.path.replace('club/', ''));
  return { ...show, path, call, playing, has: (name) => existsSync(path(name)), read: (name) => readFileSync(path(name), 'utf8') };
}

/**
 * @param {import('node:test').TestContext} context
 * @param {{home: string}} show
 * @param {string} tab
 */
export async function logIn(context, show, tab, viewport = UPRIGHT) {
  const page = await openPhone(context, `${show.home}organiser#${tab}`, viewport);
  await page.fill('#password', PASSWORD);
  await page.tap('#login button');
  await page.waitForSelector(`main#${tab}`);
  return page;
}

/**
 * Waits for a value, and says how the last one differed if it never comes.
 * @param {() => unknown} read
 * @param {unknown} expected
 */
export async function becomes(read, expected) {
  let last;
  await eventually(async () => isDeepStrictEqual((last = await read()), expected)).catch((error) => {
    assert.deepEqual(last, expected);
    throw error;
  });
}

/**
 * Each line of a list as "NAME: STATE".
 * @param {import('playwright-core').Page} page
 * @param {string} list
 */
export function states(page, list = 'rows') {
  const describe = (lines) => lines.map((line) => `${line.firstChild.textContent}: ${line.querySelector('.state')?.classList[1]}`);
  return page.locator(`#${list} .about`).evaluateAll(describe);
}

/** @param {import('playwright-core').Page} page */
export async function labels(page) {
  return (await states(page)).map((line) => line.replace(/: \w+$/, ''));
}

/**
 * @param {import('playwright-core').Page} page
 * @param {string} label
 */
export async function openRow(page, label, nth = 0) {
  await page.locator('#rows .open', { hasText: label }).nth(nth).tap();
  await page.waitForSelector('#editor-form');
}

/**
 * Taps a button, and returns what the page then says of the change.
 * @param {import('playwright-core').Page} page
 * @param {string} selector
 */
export async function outcomeOf(page, selector) {
  await page.locator('#outcome-text').evaluate((last) => last.replaceChildren());
  await page.tap(selector);
  await page.waitForSelector('body:not(.is-changing) #outcome-text:not(:empty)');
  return page.textContent('#outcome-text');
}

/**
 * @param {string} name
 * @param {string | Buffer} content
 */
export function file(name, content) {
  return { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
}

/** @param {string} color */
export function picture(color) {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="640" height="360"><rect width="640" height="360" fill="${color}"/><circle cx="320" cy="180" r="110" fill="#fff"/></svg>`;
}
