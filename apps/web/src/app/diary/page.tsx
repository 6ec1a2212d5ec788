import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { DiaryPage } from '../../diary/diary-page.tsx';

export const metadata: Metadata = {
  title: 'Diary',
  description:
    'Your Wordle games, with streaks, skill, luck and the habits that cost you most. Kept on your device.',
};

export default function Page(): ReactNode {
  return <DiaryPage />;
}
