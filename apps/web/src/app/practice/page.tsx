import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { GamePage } from '../../game/game-page.tsx';

export const metadata: Metadata = {
  title: 'Practice',
  description:
    'Play Wordle, Dordle, Quordle, Octordle or Absurdle, with hints on request and a review at the end.',
};

export default function Page(): ReactNode {
  return <GamePage kind="practice" />;
}
