// Previews, and the small pictures of rows. The screen draws one at a time, so only one of each is ever asked for.

import { byIdAs, make } from '../page.js';
import { fetchPicture } from './api.js';

/** @import { Fields, Row } from './state.js' */

const TYPING_PAUSE_MILLISECONDS = 350;

/** A picture that follows something which keeps changing. */
export class LivePicture {
  /** @type {(() => Promise<string>) | null} */
  wanted = null;
  isFetching = false;
  /** A picture that was asked for before the latest `clear` is dropped. */
  generation = 0;
  timer = 0;

  /** @param {string} id */
  constructor(id) {
    this.image = byIdAs(id, HTMLImageElement);
  }

  clear() {
    clearTimeout(this.timer);
    this.generation++;
    this.wanted = null;
    this.image.hidden = true;
  }

  /** @param {() => Promise<string>} fetchIt takes the place of one that still waits */
  async show(fetchIt) {
    this.wanted = fetchIt;
    if (this.isFetching) return;
    this.isFetching = true;
    while (this.wanted) {
      const [next, generation] = [this.wanted, this.generation];
      this.wanted = null;
      const address = await next().catch(() => '');
      if (generation !== this.generation) continue;
      URL.revokeObjectURL(this.image.src);
      if (address) this.image.src = address;
      this.image.hidden = !address;
    }
    this.isFetching = false;
  }

  /**
   * It waits for a pause in the typing.
   * @param {object | null} subject
   */
  preview(subject) {
    clearTimeout(this.timer);
    const fetchIt = () => fetchPicture('POST', 'preview', subject);
    if (subject) this.timer = setTimeout(() => this.show(fetchIt), this.image.hidden ? 0 : TYPING_PAUSE_MILLISECONDS);
    else this.clear();
  }
}

/**
 * What the server is to draw of a row, or of a draft. There is nothing to draw of an address.
 * @param {Row | null} row
 * @param {Fields} fields
 */
export function previewSubject(row, { title = '', text = '', countdown = '' }) {
  if (row?.path?.startsWith('builtin:')) return { builtin: row.path.slice('builtin:'.length), title };
  const file = row?.kind === 'folder' ? row.parts.find((part) => part.file && part.state === 'plays')?.file : row?.file;
  // Only the file itself shows the pictures that lie beside it.
  const isUnchanged = text === (row?.fields.text ?? '') && !(text && (title || countdown));
  if (file && isUnchanged) return { file };
  return text || (title && countdown) ? { title, text, countdown } : null;
}

/** @type {Map<string, Promise<string>>} */
const thumbnails = new Map();
/** @type {Promise<unknown>} */
let lastThumbnail = Promise.resolve();

/** @param {Row} row */
export function thumbnailOf(row) {
  return thumbnail(row.picture, previewSubject(row, row.fields));
}

/**
 * It is fetched once it comes into sight.
 * @param {string} version changes whenever the picture may
 * @param {object | null} subject
 */
export function thumbnail(version, subject) {
  const frame = make('span', 'thumbnail', '♞');
  const fill = async () => {
    if (!thumbnails.has(version)) {
      const fetching = lastThumbnail.then(() => fetchPicture('POST', 'preview', { ...subject, is_small: true })).catch(() => '');
      thumbnails.set(version, fetching);
      lastThumbnail = fetching;
    }
    const src = await thumbnails.get(version);
    if (src) frame.replaceChildren(Object.assign(make('img', ''), { src, alt: '', draggable: false }));
    else thumbnails.delete(version);
  };
  const observer = new IntersectionObserver((sightings) => {
    if (!sightings.some((sighting) => sighting.isIntersecting)) return;
    observer.disconnect();
    fill();
  });
  if (thumbnails.has(version)) fill();
  else if (subject) observer.observe(frame);
  return frame;
}
