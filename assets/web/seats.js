// "Find your board": a search among a tournament's players that forgives how a name is typed.

import { byId, inputById, make, setText, text } from './page.js';

/** @typedef {{name: string, round: string, board: string, sentence: string}} Seat */

const MAX_MATCHES = 6;
const PLAIN_LETTERS = [...'abcdefghijklmnopqrstuvwxyz', 'ae', 'oe', 'ss'];
const collator = new Intl.Collator('en', { sensitivity: 'base' });
/** @type {Map<string, string>} */
const plainLetters = new Map([['þ', 'th']]);
/** @type {{seat: Seat, key: string}[]} */
let seats = [];

/**
 * The browser's collator knows that ø is an o and ł an l, which no decomposition says.
 * @param {string} letter
 */
function plainLetter(letter) {
  if (!plainLetters.has(letter)) {
    plainLetters.set(letter, PLAIN_LETTERS.find((plain) => collator.compare(plain, letter) === 0) ?? letter);
  }
  return plainLetters.get(letter) ?? letter;
}

/**
 * Müller is typed as "muller" and as "mueller", so both come to the same.
 * @param {string} name
 */
function plain(name) {
  const letters = name.normalize('NFKD').toUpperCase().toLowerCase().replace(/[^\p{L}\p{N}]|\p{Lm}/gu, '');
  return letters.replace(/[^a-z0-9]/gu, plainLetter).replace(/([aou])e+|(a)a+/g, '$1$2');
}

/** @param {Seat[]} seating */
export function setSeats(seating) {
  seats = seating.map((seat) => ({ seat, key: plain(seat.name) }));
  showMatches();
}

export function hasSeats() {
  return seats.length > 0;
}

export function isSearching() {
  return hasSeats() && (inputById('search').value !== '' || document.activeElement === inputById('search'));
}

function showMatches() {
  const wanted = inputById('search').value.split(/[\s,]+/).map(plain).filter(Boolean);
  const matches = seats.filter(({ key }) => wanted.length && wanted.every((word) => key.includes(word)));
  const rows = matches.slice(0, MAX_MATCHES).map(({ seat }) => {
    const about = make('span', 'about', seat.name, make('span', 'sentence', seat.sentence), make('small', '', seat.round));
    return make('li', '', about, make('span', 'board-number', seat.board));
  });
  byId('seats').replaceChildren(...rows);
  const remark = matches.length > MAX_MATCHES ? 'web-more-found' : wanted.length && !matches.length ? 'web-nobody-found' : '';
  setText('search-remark', text(remark));
}

byId('search').addEventListener('input', showMatches);
