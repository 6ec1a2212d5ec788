import type { Metadata } from 'next';

export { ComparePage as default } from '../../compare/compare-page.tsx';

export const metadata: Metadata = {
  title: 'Test strategies',
  description: 'Play Wordle strategies against every answer, and walk through their decision trees.',
};
