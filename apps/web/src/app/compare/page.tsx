import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ComparePage } from '../../compare/compare-page.tsx';

export const metadata: Metadata = {
  title: 'Test strategies',
  description: 'Play Wordle strategies against every answer, and walk through their decision trees.',
};

export default function Page(): ReactNode {
  return <ComparePage />;
}
