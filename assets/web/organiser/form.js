// A form over the keys of a list. It knows which fields have been changed, and keeps those through a reload.

import { make, text } from '../page.js';
import { button } from './elements.js';

/**
 * @import { Fields } from './state.js'
 *
 * A control sends an `input` event when it is changed. `show` returns false for a value that it cannot stand for.
 * @typedef {{key: string, element: HTMLElement, show: (value: string) => boolean, read: () => string}} Control
 */

/**
 * @param {string} label the id of its message
 * @param {HTMLElement[]} children
 */
export function labelled(label, ...children) {
  const isSingle = children.length === 1 && children[0].matches('input, textarea');
  return make(isSingle ? 'label' : 'div', 'field', make('span', 'name', text(label)), ...children);
}

/**
 * @param {string} key
 * @param {string} label the id of its message
 * @param {{type?: string, inputMode?: string, maxLength?: number}} [properties]
 * @returns {Control}
 */
export function inputField(key, label, properties = {}) {
  const input = Object.assign(make('input', ''), { name: key }, properties);
  const show = (/** @type {string} */ value) => {
    input.value = value;
    return input.value === value;
  };
  return { key, element: labelled(label, input), show, read: () => input.value };
}

/**
 * @param {string} key
 * @param {string} label the id of its message
 * @param {number} rows
 * @param {number} maxLength
 * @returns {Control}
 */
export function linesField(key, label, rows, maxLength) {
  const area = Object.assign(make('textarea', ''), { name: key, rows, maxLength });
  const show = (/** @type {string} */ value) => {
    area.value = value;
    return true;
  };
  return { key, element: labelled(label, area), show, read: () => area.value };
}

export class Form {
  /** @type {Fields} */
  stored = {};
  /** @type {Map<Control, HTMLElement>} */
  notes = new Map();

  /**
   * @param {string} name tells its draft from those of other forms
   * @param {Control[]} controls
   * @param {() => void} onInput
   */
  constructor(name, controls, onInput) {
    this.draftName = `draft ${name}`;
    this.controls = controls;
    this.onInput = onInput;
    /** @type {Fields} */
    this.changes = JSON.parse(sessionStorage.getItem(this.draftName) ?? '{}');
    for (const control of controls) {
      control.element.addEventListener('input', () => this.set(control, control.read()));
      this.showValue(control);
    }
  }

  get values() {
    return { ...this.stored, ...this.changes };
  }

  get isChanged() {
    return Object.keys(this.changes).length > 0;
  }

  /**
   * Takes what the screen has now. The fields that have been changed here stay as they are.
   * @param {Fields} stored
   */
  follow(stored) {
    const before = this.values;
    this.stored = stored;
    for (const control of this.controls) {
      if (before[control.key] !== this.values[control.key]) this.showValue(control);
    }
  }

  discard() {
    this.changes = {};
    sessionStorage.removeItem(this.draftName);
    this.controls.forEach((control) => this.showValue(control));
  }

  /**
   * @param {Control} control
   * @param {string} value
   */
  set(control, value) {
    this.changes[control.key] = value;
    if (value === (this.stored[control.key] ?? '')) delete this.changes[control.key];
    sessionStorage.setItem(this.draftName, JSON.stringify(this.changes));
    this.notes.get(control)?.remove();
    this.onInput();
  }

  /**
   * A value that was written by hand and fits no picker is named, and stays until it is replaced or cleared.
   * @param {Control} control
   */
  showValue(control) {
    const value = this.values[control.key] ?? '';
    this.notes.get(control)?.remove();
    if (control.show(value)) return;
    const clear = button('', () => this.set(control, ''), text('web-clear'));
    const note = make('div', 'caution', text('web-list-says', { value }), clear);
    this.notes.set(control, note);
    control.element.append(note);
  }
}
