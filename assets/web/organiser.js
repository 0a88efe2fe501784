// The organiser's page. A further section is a module with `start` and `render`, its markup, and a name in SECTIONS.

import * as add from './organiser/add.js';
import * as changes from './organiser/changes.js';
import * as editor from './organiser/editor.js';
import * as login from './organiser/login.js';
import * as looks from './organiser/looks.js';
import * as navigation from './organiser/navigation.js';
import * as records from './organiser/records.js';
import * as remote from './organiser/remote.js';
import * as settings from './organiser/settings.js';
import * as show from './organiser/show.js';
import { keepFresh } from './organiser/state.js';
import * as status from './organiser/status.js';
import * as uploads from './organiser/uploads.js';
import { loadStyle, text } from './page.js';

const SECTIONS = [login, remote, show, editor, uploads, settings, looks, records, status];

await loadStyle();
document.title = text('web-organiser');
for (const part of [navigation, changes, add, ...SECTIONS]) part.start();
await keepFresh((state) => SECTIONS.forEach((section) => section.render(state)));
