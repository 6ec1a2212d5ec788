import type { Metadata } from 'next';

export { OpenersPage as default } from '../../openers/openers-page.tsx';

export const metadata: Metadata = {
  title: 'Openers',
  description:
    'How good is your Wordle starting word? Rate it, find the best pairs, and print a cheat sheet.',
};
