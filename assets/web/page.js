// What both pages need: the screen's words and colours, and a few ways to fill the page. Text is only ever set as text.

/** @type {Record<string, string>} */
let words = {};

/**
 * @param {string} id
 * @param {Record<string, string | number>} [values] for what stands between % signs
 */
export function text(id, values = {}) {
  return (words[id] ?? '').replace(/%(\w+)%/g, (_, name) => String(values[name] ?? ''));
}

export async function loadStyle() {
  /** @type {{language: string, is_dark: boolean, colors: Record<string, string>, words: Record<string, string>}} */
  const style = await (await fetch('/style.json')).json();
  words = style.words;
  document.documentElement.lang = style.language;
  document.body.dir = ['ar', 'fa', 'he', 'ur'].includes(style.language) ? 'rtl' : 'ltr';
  document.documentElement.style.colorScheme = style.is_dark ? 'dark' : 'light';
  for (const [name, color] of Object.entries(style.colors)) {
    document.documentElement.style.setProperty(`--${name}`, color);
  }
  for (const element of document.querySelectorAll('[data-text]')) {
    element.textContent = text(element.getAttribute('data-text') ?? '');
  }
  for (const element of document.querySelectorAll('[data-label]')) {
    const label = text(element.getAttribute('data-label') ?? '');
    element.setAttribute('aria-label', label);
    element.setAttribute('placeholder', label);
  }
  return style.colors;
}

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function byIdAs(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`#${id} is missing`);
  return found;
}

/** @param {string} id */
export function byId(id) {
  return byIdAs(id, HTMLElement);
}

/** @param {string} id */
export function inputById(id) {
  return byIdAs(id, HTMLInputElement);
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * Shows an element with these words, or hides it if there are none.
 * @param {string} id
 * @param {string} content
 */
export function setText(id, content) {
  byId(id).textContent = content;
  byId(id).hidden = !content;
}

/**
 * Marks one button of a group as the chosen one.
 * @param {string} group
 * @param {string} value
 */
export function markChosen(group, value) {
  for (const button of byId(group).querySelectorAll('button')) {
    button.setAttribute('aria-pressed', String(button.value === value));
  }
}
