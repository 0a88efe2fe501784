// A belt, from the visitor's phone to the organiser's list.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { becomes, logIn, outcomeOf } from './organiser-support.js';
import { drag, openVisitor, tap } from './playing.js';
import { eventually, look, startShow, UPRIGHT } from './support.js';

test('a phone earns a belt, and the organiser names the player, turns records off and removes them', async (context) => {
  const show = await startShow(context, { 'a.txt': 'e2 e4 900000' });
  const visitor = await openVisitor(context, (await show.status()).join_address, UPRIGHT);
  // A busy machine may be too slow for the dodge, and then it is tried again.
  await eventually(async () => {
    if (await visitor.isVisible('#play-belt')) await tap(visitor, '#play-belt');
    if (visitor.game?.tick_length) await drag(visitor, 'white', 'h1 g1');
    return (await visitor.textContent('body')).includes('White belt');
  });
  await look(visitor, 'belt-passed');
  await show.screenshot('screen-belt');
  await visitor.reload();
  await visitor.waitForSelector('#belt:text("White belt")');
  assert.equal(await visitor.textContent('#play-belt'), 'Earn a belt: challenge 2 of 24');

  const page = await logIn(context, show, 'settings');
  await page.fill('#players input', '<b>Ada');
  await page.press('#players input', 'Tab');
  await visitor.waitForSelector('#name:text("You are <b>Ada")');
  await page.waitForSelector('body:not(.is-changing)');
  await look(page, 'records');
  assert.equal(await outcomeOf(page, '[name=records]'), 'Saved');
  await visitor.waitForSelector('#name:text("You are Fox")');
  await page.tap('#players button');
  await page.tap('#answers:not([inert]) .primary');
  await becomes(() => page.locator('#players li').count(), 0);
  await visitor.waitForSelector('#belt', { state: 'hidden' });
});
