import { LANGUAGE_CODES, LINKED_LANGUAGE_KEY } from '../session/languages.ts';
import { SETTINGS_KEY } from '../session/theme.ts';

/** If the catalogue takes longer, the page shows in English meanwhile. */
const LONGEST_BLANK_MS = 5000;

/**
 * Runs in the head, in syntax that any browser reads. It puts the language in `lang`, and hides the exported English
 * page until that is translated.
 */
export const EARLY_LANGUAGE_SCRIPT = `(function (root) {
  var linked = /([?&])lang=([^&#]*)&?/.exec(location.search);
  var preferred = linked ? [linked[2]] : [];
  var rest = linked && location.search.replace(linked[0], linked[1]).replace(/[?&]$/, '');
  if (linked) history.replaceState(null, '', location.pathname + rest);
  try {
    if (linked) sessionStorage.setItem('${LINKED_LANGUAGE_KEY}', linked[2]);
    preferred.push(sessionStorage.getItem('${LINKED_LANGUAGE_KEY}'));
    preferred.push(JSON.parse(localStorage.getItem('${SETTINGS_KEY}')).language);
  } catch (blockedOrEmpty) {}
  function codeOf(tag) { return String(tag).toLowerCase().split('-')[0]; }
  function isKnown(code) { return ${JSON.stringify(LANGUAGE_CODES)}.indexOf(code) >= 0; }
  var code = preferred.concat(navigator.languages).map(codeOf).filter(isKnown)[0] || 'en';
  if (code === 'en') return;
  root.lang = code;
  root.setAttribute('data-translating', '');
  setTimeout(function () { root.removeAttribute('data-translating'); }, ${LONGEST_BLANK_MS});
})(document.documentElement)`;
