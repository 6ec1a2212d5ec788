export const THEMES = ['system', 'light', 'dark', 'contrast'] as const;
export type Theme = (typeof THEMES)[number];

export const SETTINGS_KEY = 'wordle-solver:settings';

/** For the browser's own bars. These are `--page` of styles/themes.css. */
export const PAGE_COLORS = { light: '#f6f2e9', dark: '#13151c', contrast: '#000000' } as const;

/** The media queries that the `system` theme follows. The first that matches decides. */
const SYSTEM_QUERIES = [
  ['contrast', '(prefers-contrast: more)'],
  ['dark', '(prefers-color-scheme: dark)'],
] as const;

/** Shows a theme, and follows the system for as long as it is not stopped. */
export function showTheme(theme: Theme): () => void {
  const wishes = SYSTEM_QUERIES.map(([name, query]) => ({ name, media: matchMedia(query) }));
  const show = (): void => {
    const shown = theme === 'system' ? (wishes.find(({ media }) => media.matches)?.name ?? 'light') : theme;
    document.documentElement.dataset.theme = shown;
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', PAGE_COLORS[shown]);
  };
  show();
  for (const { media } of wishes) media.addEventListener('change', show);
  return () => wishes.forEach(({ media }) => media.removeEventListener('change', show));
}

/** Runs in the head, so that a dark page never flashes light while the app loads. */
export const EARLY_THEME_SCRIPT = `{let theme;try{theme=JSON.parse(localStorage.getItem('${SETTINGS_KEY}')).theme}catch{}
if(!${JSON.stringify(Object.keys(PAGE_COLORS))}.includes(theme))theme=${JSON.stringify(SYSTEM_QUERIES)}.find(([,query])=>matchMedia(query).matches)?.[0];
document.documentElement.dataset.theme=theme??'light'}`;
