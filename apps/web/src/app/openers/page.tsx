import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { OpenersPage } from '../../openers/openers-page.tsx';

export const metadata: Metadata = {
  title: 'Openers',
  description:
    'How good is your Wordle starting word? Rate it, find the best pairs, and print a cheat sheet.',
};

export default function Page(): ReactNode {
  return <OpenersPage />;
}
