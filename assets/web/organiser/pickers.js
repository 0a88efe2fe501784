// Controls for what would otherwise be typed in a list's own spelling: days, hours, a countdown and a notice.

import { make, text } from '../page.js';
import { button } from './elements.js';
import { inputField, labelled, linesField } from './form.js';

/**
 * @import { Control } from './form.js'
 * @import { Fields } from './state.js'
 */

const DAYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];
const DATE = /^\d{4}-\d\d-\d\d$/;
const FIRST_SPAN = '18:00-22:00';

/** @param {HTMLElement} element */
function announceInput(element) {
  element.dispatchEvent(new Event('input', { bubbles: true }));
}

/** @param {string} value */
function partsOf(value) {
  return value ? value.split(', ') : [];
}

/** @param {string} day */
function dayName(day) {
  if (!DAYS.includes(day)) return day;
  // The first of January 2024 was a Monday.
  return new Date(2024, 0, 1 + DAYS.indexOf(day)).toLocaleDateString(document.documentElement.lang, { weekday: 'short' });
}

/** @param {string} date */
function dateName(date) {
  const day = new Date(`${date}T12:00`);
  return DATE.test(date) && !isNaN(day.getTime()) ? day.toLocaleDateString(document.documentElement.lang, { dateStyle: 'medium' }) : date;
}

/**
 * Says in one line when and how long something plays.
 * @param {Fields} fields
 */
export function describeTimes({ from, until, days = '', hours = '', seconds, every }) {
  const parts = [
    from && text('web-from-date', { date: dateName(from) }),
    until && text('web-until-date', { date: dateName(until) }),
    partsOf(days).map(dayName).join(', '),
    hours.replaceAll('-', '–'),
    seconds && `${seconds}\u00a0s`,
    every && text('web-every-minutes', { minutes: every }),
  ];
  return parts.filter(Boolean).join(' · ');
}

/** @returns {Control} */
export function daysPicker() {
  const isChosen = (/** @type {HTMLElement} */ key) => key.getAttribute('aria-pressed') === 'true';
  const keys = DAYS.map((day) => {
    const toggle = () => {
      key.setAttribute('aria-pressed', String(!isChosen(key)));
      announceInput(key);
    };
    const key = button('', toggle, dayName(day));
    key.value = day;
    return key;
  });
  return {
    key: 'days',
    element: labelled('web-only-days', make('div', 'days', ...keys)),
    show(value) {
      for (const key of keys) key.setAttribute('aria-pressed', String(partsOf(value).includes(key.value)));
      return partsOf(value).every((day) => DAYS.includes(day));
    },
    read: () => keys.filter(isChosen).map((key) => key.value).join(', '),
  };
}

/** @returns {Control} */
export function hoursPicker() {
  const spans = make('div', 'stack spans');
  const timeInput = (/** @type {string} */ value, /** @type {string} */ label) => {
    const input = Object.assign(make('input', ''), { type: 'time', value });
    input.setAttribute('aria-label', text(label));
    return input;
  };
  const addSpan = (/** @type {string} */ span) => {
    const [start, end] = span.split('-');
    const removeSpan = () => {
      line.remove();
      announceInput(spans);
    };
    const cross = button('square', removeSpan, '✕');
    cross.setAttribute('aria-label', text('web-clear'));
    const line = make('div', 'span', timeInput(start, 'web-start'), '–', timeInput(end, 'web-end'), cross);
    spans.append(line);
  };
  const addFirstSpan = () => {
    addSpan(FIRST_SPAN);
    announceInput(spans);
  };
  const readSpan = (/** @type {Element} */ line) => [...line.querySelectorAll('input')].map((input) => input.value).join('-');
  return {
    key: 'hours',
    element: labelled('web-only-hours', spans, button('quiet add-span', addFirstSpan, text('web-add-hours'))),
    show(value) {
      const fits = partsOf(value).every((span) => /^(\d\d:\d\d)?-(\d\d:\d\d)?$/.test(span));
      spans.replaceChildren();
      if (fits) partsOf(value).forEach(addSpan);
      return fits;
    },
    read: () => [...spans.children].map(readSpan).join(', '),
  };
}

/** @returns {Control} */
export function countdownPicker() {
  const time = inputField('countdown-time', 'web-countdown-time', { type: 'time' });
  const day = inputField('countdown-day', 'web-countdown-day', { type: 'date' });
  return {
    key: 'countdown',
    element: make('div', 'field-pair', time.element, day.element),
    show(value) {
      const parts = value.match(/^(\d{4}-\d\d-\d\d)?T?(\d\d:\d\d)?$/);
      day.show(parts?.[1] ?? '');
      time.show(parts?.[2] ?? '');
      return parts !== null;
    },
    read: () => [day.read(), time.read()].filter(Boolean).join('T'),
  };
}

/**
 * A notice's Markdown, as its heading and the words under that.
 * @returns {Control}
 */
export function noticeFields() {
  const heading = inputField('heading', 'web-heading', { maxLength: 120 });
  const words = linesField('words', 'web-text', 4, 16_000);
  return {
    key: 'text',
    element: make('div', 'stack', heading.element, words.element),
    show(value) {
      const parts = value.match(/^\s*# +(.*)\n*([^]*)$/);
      heading.show(parts?.[1] ?? '');
      return words.show((parts?.[2] ?? value).trimEnd());
    },
    read: () => [heading.read().trim() && `# ${heading.read().trim()}`, words.read()].filter(Boolean).join('\n\n'),
  };
}
