import { LANGUAGE_CODES, LINKED_LANGUAGE_KEY } from '../session/languages.ts';
import { SETTINGS_KEY } from '../session/theme.ts';

/** If the catalogue takes longer, the page shows in English meanwhile. */
const LONGEST_BLANK_MS = 5000;

/**
 * Runs in the head, in syntax that any browser reads. It puts the language in `lang`, and hides the exported English
 * page until that is translated.
 */
export const EARLY_LANGUAGE_SCRIPT = `(function(root){var linked=/([?&])lang=([^&#]*)&?/.exec(location.search),wishes=linked?[linked[2]]:[];
if(linked)history.replaceState(null,'',location.pathname+location.search.replace(linked[0],linked[1]).replace(/[?&]$/,''));
try{if(linked)sessionStorage.setItem('${LINKED_LANGUAGE_KEY}',linked[2]);
wishes.push(sessionStorage.getItem('${LINKED_LANGUAGE_KEY}'));wishes.push(JSON.parse(localStorage.getItem('${SETTINGS_KEY}')).language)}catch(e){}
var code=wishes.concat(navigator.languages).map(function(tag){return String(tag).toLowerCase().split('-')[0]})
.filter(function(code){return ${JSON.stringify(LANGUAGE_CODES)}.indexOf(code)>=0})[0]||'en';
if(code!=='en'){root.lang=code;root.setAttribute('data-translating','');
setTimeout(function(){root.removeAttribute('data-translating')},${LONGEST_BLANK_MS})}})(document.documentElement)`;
