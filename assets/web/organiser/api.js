// Requests to the screen, and the password that they carry.

import { text } from '../page.js';

/**
 * @typedef {{line?: number, message: string}} Problem
 * @typedef {{state?: string, reason?: string, key?: string | null, name?: string, undo?: number | string | null,
 *   problems?: Problem[], done?: string, is_pack?: boolean}} Answer
 */

/** The server may take a minute over a picture, and then says so itself. */
const MAX_WAIT_MILLISECONDS = 90_000;

let password = sessionStorage.getItem('password') ?? '';

/** Its message is in the page's language wherever the server names one that the page has. */
export class Refusal extends Error {
  /**
   * @param {number} status is 0 if there was no answer
   * @param {{message?: string, id?: string | null} | null} [body]
   */
  constructor(status, body) {
    const id = status === 401 ? 'web-wrong-password' : (body?.id ?? '');
    super(text(id) || body?.message || text('web-no-answer'));
    this.status = status;
    this.id = id;
  }
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * @param {unknown} error
 * @param {string} id
 */
export function isRefusal(error, id) {
  return error instanceof Refusal && error.id === id;
}

export function hasPassword() {
  return password !== '';
}

/** @param {string} given */
export function usePassword(given) {
  password = given;
  sessionStorage.setItem('password', given);
}

/** A header takes only bytes. */
function authorization() {
  return `Bearer ${String.fromCharCode(...new TextEncoder().encode(password))}`;
}

/**
 * @param {string} method
 * @param {string} route
 * @param {unknown} body
 * @param {number} patience in milliseconds
 */
async function request(method, route, body, patience) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), patience);
  const options = { method, headers: { Authorization: authorization() }, body: JSON.stringify(body), signal: giveUp.signal };
  const response = await fetch(`/api/${route}`, options).catch(() => null);
  clearTimeout(timer);
  if (!response?.ok) throw new Refusal(response?.status ?? 0, await response?.json().catch(() => null));
  return response;
}

/**
 * Returns the answer's JSON.
 * @param {string} method
 * @param {string} route
 * @param {unknown} [body]
 */
export async function call(method, route, body, patience = MAX_WAIT_MILLISECONDS) {
  return (await request(method, route, body, patience)).json();
}

/**
 * Returns an address for the picture, which the caller revokes.
 * @param {string} method
 * @param {string} route
 * @param {unknown} [body]
 */
export async function fetchPicture(method, route, body) {
  return URL.createObjectURL(await (await request(method, route, body, MAX_WAIT_MILLISECONDS)).blob());
}

/**
 * @param {object} change
 * @returns {Promise<Answer>}
 */
export function edit(change) {
  return call('POST', 'items', change);
}

/**
 * Only XMLHttpRequest tells how far an upload has come.
 * @param {File} file
 * @param {string} query
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Answer>}
 */
export async function sendFile(file, query, onProgress) {
  const sending = new XMLHttpRequest();
  sending.open('PUT', `/api/files/${encodeURIComponent(file.name)}${query}`);
  sending.setRequestHeader('Authorization', authorization());
  sending.responseType = 'json';
  sending.upload.addEventListener('progress', (event) => onProgress(event.loaded / event.total));
  sending.send(file);
  await new Promise((resolve) => sending.addEventListener('loadend', resolve));
  if (sending.status !== 200 && sending.status !== 201) throw new Refusal(sending.status, sending.response);
  return sending.response;
}
