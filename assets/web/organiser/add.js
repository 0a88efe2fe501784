// The Add tab: the ways to a new notice or countdown, and following a live round.

import { inputById } from '../page.js';
import { edit } from './api.js';
import { change } from './changes.js';
import { onSubmit, onTap } from './elements.js';
import { go } from './navigation.js';
import { listAnswer } from './uploads.js';

const DRAFT = 'draft address';

async function follow() {
  const input = inputById('address');
  const address = input.value.trim();
  const answer = await change(() => edit({ add_address: address }), 'web-added');
  if (!answer) return;
  listAnswer(address, answer);
  input.value = '';
  sessionStorage.removeItem(DRAFT);
}

export function start() {
  const input = inputById('address');
  input.value = sessionStorage.getItem(DRAFT) ?? '';
  input.addEventListener('input', () => sessionStorage.setItem(DRAFT, input.value));
  onSubmit('broadcast', follow);
  onTap('add-notice', () => go('add/notice'));
  onTap('add-countdown', () => go('add/countdown'));
}
