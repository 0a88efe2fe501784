// Follows the manual's steps on a phone, and leaves their pictures in the current folder.
// Usage: node phone.mjs week|tournament|pack ADDRESS PASSWORD

import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import process from 'node:process';

import { chromium } from '../../tests/system/web/node_modules/playwright-core/index.mjs';

const [part, address, password] = process.argv.slice(2);
const browser = await chromium.launch({ executablePath: '/usr/bin/chromium', args: ['--disable-gpu'] });
const phone = { viewport: { width: 375, height: 700 }, deviceScaleFactor: 0.8, hasTouch: true, isMobile: true, locale: 'en-GB' };
const page = await browser.newPage(phone);

const ask = (route) => page.request.get(`${address}api/${route}`, { headers: { Authorization: `Bearer ${password}` } });
const scanCode = async () => page.goto((await (await ask('status')).json()).join_address);

/** The pause lets previews arrive. */
async function shoot(name) {
  await page.waitForTimeout(2500);
  await page.screenshot({ path: `${name}.png` });
}

/** Takes the TV's picture, as the organiser's page gets it. */
async function shootScreen(name) {
  execFileSync('convert', ['-', '-resize', '640x', `${name}.png`], { input: await (await ask('screen')).body() });
}

async function logIn() {
  await page.goto(`${address}organiser`);
  await page.fill('#password', password);
  await shoot('login');
  await page.tap('#login button');
}

async function upload(...files) {
  await page.tap('nav [value=add]');
  await page.setInputFiles('#files', files);
  await page.waitForTimeout(3000);
}

const scrollTo = (selector) => page.locator(selector).evaluate((part) => part.closest('section').scrollIntoView());

async function week() {
  await shootScreen('tv-code');
  await logIn();
  await shoot('remote');

  await page.tap('nav [value=add]');
  await page.tap('#add-notice');
  await page.fill('[name=heading]', 'Blitz next Friday');
  await page.fill('[name=words]', 'Five minutes each. We start at 19:30.');
  await page.fill('[name=until]', '2027-03-12');
  await page.evaluate(() => scroll(0, 0));
  await shoot('notice');
  await page.tap('#save');
  await page.waitForSelector('#outcome-text:not(:empty)');

  await upload('League.csv');
  await shoot('upload');
  await upload('Games.pgn');

  writeFileSync('club/Quiz until 5 March.md', '# Quiz night');
  await page.waitForTimeout(6000);
  await page.reload();
  await page.tap('nav [value=show]');
  await shoot('rows');
  await page.locator('#rows .open', { hasText: 'League' }).tap();
  await shoot('row');
  await page.goBack();

  await page.tap('nav [value=status]');
  await shoot('status');

  await page.tap('nav [value=settings]');
  await page.fill('#settings [name=title]', 'Hartwell Chess Club');
  await page.fill('[name=ticker]', 'Subscriptions are due in March');
  await shoot('name');
  await page.locator('#opening-fields').getByText('Fri').tap();
  await page.locator('#opening-fields').getByText('Add times').tap();
  await scrollTo('#opening-fields');
  await shoot('hours');

  await scanCode();
  await shoot('visitor');
  await page.tap('#play-computer');
  await page.waitForSelector('#board');
  await page.waitForTimeout(8000);
  await shoot('game');
}

async function tournament() {
  await scanCode();
  await page.fill('#search', 'carrow');
  await shoot('board');
  await shootScreen('tv-code');
}

async function pack() {
  await logIn();
  await upload('mypack.zip');
  await shoot('upload');
  await page.reload();
  await page.tap('nav [value=settings]');
  await scrollTo('#looks');
  await page.locator('#looks img').nth(5).waitFor();
  await shoot('look');
}

try {
  await { week, tournament, pack }[part]();
} finally {
  await browser.close();
}
