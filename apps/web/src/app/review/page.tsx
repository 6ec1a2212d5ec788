import type { Metadata } from 'next';

export { ReviewPage as default } from '../../review/review-page.tsx';

export const metadata: Metadata = {
  title: 'Review',
  description: 'See what each guess of a finished Wordle game cost, and how much was luck.',
};
