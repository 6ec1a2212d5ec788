import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ReviewPage } from '../../review/review-page.tsx';

export const metadata: Metadata = {
  title: 'Review',
  description: 'See what each guess of a finished Wordle game cost, and how much was luck.',
};

export default function Page(): ReactNode {
  return <ReviewPage />;
}
