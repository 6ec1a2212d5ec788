import type { Metadata } from 'next';

export { DiaryPage as default } from '../../diary/diary-page.tsx';

export const metadata: Metadata = {
  title: 'Diary',
  description:
    'Your Wordle games, with streaks, skill, luck and the habits that cost you most. Kept on your device.',
};
