import { t } from '@wordle-solver/core/base';
import type { ReactNode } from 'react';

export const SITE_NAME = 'Wordle Solver';

const pages = (): Record<string, readonly [title: string, description: string] | undefined> => ({
  '/review/': [t('Review'), t('See what each guess of a finished Wordle game cost, and how much was luck.')],
  '/diary/': [
    t('Diary'),
    t('Your Wordle games, with streaks, skill, luck and the habits that cost you most. Kept on your device.'),
  ],
  '/group/': [
    t('Group chat'),
    t('Paste a group chat for a Wordle leaderboard, and the likeliest words behind each grid.'),
  ],
  '/practice/': [
    t('Practice'),
    t('Play Wordle, Dordle, Quordle, Octordle or Absurdle, with hints on request and a review at the end.'),
  ],
  '/openers/': [
    t('Openers'),
    t('How good is your Wordle starting word? Rate it, find the best pairs, and print a cheat sheet.'),
  ],
  '/find/': [
    t('Find words'),
    t('Find words of 3 to 15 letters by pattern and by the letters they have or lack.'),
  ],
  '/compare/': [
    t('Test strategies'),
    t('Play Wordle strategies against every answer, and walk through their decision trees.'),
  ],
});

/** React puts these in the head. Next's own metadata is fixed by the build, and could not follow the language. */
export function PageMetadata({ path }: { path: string }): ReactNode {
  const [
    name,
    description = t(
      'Enter your Wordle rows and get the best next guess, or just a hint. Review, practise and find words. Private, free and works offline.',
    ),
  ] = pages()[path] ?? [];
  const title = name ? `${name} · ${SITE_NAME}` : t('{site}: the best next guess', { site: SITE_NAME });
  return (
    <>
      <title>{title}</title>
      <meta name="description" content={description} />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={description} />
    </>
  );
}
