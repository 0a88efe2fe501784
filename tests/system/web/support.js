// A real show, and phones with touch that open its pages.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { after } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import { chromium } from 'playwright-core';

export const PASSWORD = 'back rank';
const PATIENCE = 90_000;
export const UPRIGHT = { width: 390, height: 760 };
export const SIDEWAYS = { width: 800, height: 370 };
export const SHOTS = new URL('../../../target/screenshots/', import.meta.url).pathname;

mkdirSync(SHOTS, { recursive: true });
const executablePath = execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim();
const browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] });
after(() => browser.close());

export async function eventually(look) {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    const found = await look();
    if (found) return found;
    assert.ok(Date.now() < deadline, `it never happened: ${look}`);
    await sleep(100);
  }
}

export async function startShow(context, files, language = 'en') {
  const outer = mkdtempSync(join(tmpdir(), 'chessreel-'));
  const club = join(outer, 'club');
  mkdirSync(club);
  writeFileSync(join(outer, 'password'), PASSWORD);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(club, name), text);
  const flags = `--output null --size 1280x720 --language ${language} --web 127.0.0.1:0 --web-password-file password`.split(' ');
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
  const act = (name) => fetch(`${home}api/actions/${name}`, { method: 'POST', headers: { Authorization: `Bearer ${PASSWORD}` } });
  return { club, home, status, screenshot, act };
}

/** `prepare` is given the page before it is loaded. */
export async function openPhone(context, address, viewport, prepare = async () => {}) {
  const phone = await browser.newContext({ viewport, hasTouch: true, isMobile: true, timezoneId: 'Europe/Berlin' });
  const page = await phone.newPage();
  const faults = [];
  page.setDefaultTimeout(PATIENCE);
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('request', (request) => /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || faults.push(request.url()));
  page.on('dialog', (dialog) => dialog.accept());
  context.after(async () => {
    await phone.close();
    assert.deepEqual(faults, []);
  });
  await prepare(page);
  await page.goto(address);
  return page;
}

/** Also checks that a thumb can hit every target, and that nothing sticks out at the side. */
export async function look(page, name) {
  const faults = await page.evaluate(() => {
    const targets = [...document.querySelectorAll('button, a, input:not([type=checkbox])')].filter((target) => target.offsetParent);
    const small = targets.filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44);
    return [...small.map((target) => target.outerHTML), ...(document.documentElement.scrollWidth > innerWidth ? ['too wide'] : [])];
  });
  await page.screenshot({ path: `${SHOTS}${name}.png` });
  assert.deepEqual(faults, []);
}
