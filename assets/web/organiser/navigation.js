// Which view is open. That is kept in the address, so a reload stays there and Back goes back.

import { byId, markChosen } from '../page.js';

/**
 * The address is `#TAB`, or `#TAB/SUBJECT` for the editor.
 * @returns {{tab: string, subject: string, view: string}}
 */
export function place() {
  const [named, subject = ''] = location.hash.slice(1).split('/');
  const tabs = [...byId('tabs').querySelectorAll('button')].map((button) => button.value);
  const tab = tabs.includes(named) ? named : tabs[0];
  return { tab, subject, view: subject ? 'editor' : tab };
}

/**
 * @param {string} hash
 * @param {'pushState' | 'replaceState'} [how]
 */
export function go(hash, how = 'pushState') {
  if (location.hash !== `#${hash}`) history[how]({ isFromPage: how === 'pushState' }, '', `#${hash}`);
  dispatchEvent(new PopStateEvent('popstate'));
  scrollTo(0, 0);
}

export function closeEditor() {
  if (!place().subject) return;
  if (history.state?.isFromPage) history.back();
  else go(place().tab, 'replaceState');
}

function showPlace() {
  const { tab, view } = place();
  markChosen('tabs', tab);
  for (const main of document.querySelectorAll('main')) main.hidden = main.id !== view;
}

export function start() {
  for (const button of byId('tabs').querySelectorAll('button')) button.addEventListener('click', () => go(button.value));
  addEventListener('popstate', showPlace);
  showPlace();
}
