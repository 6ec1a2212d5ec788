import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { FindPage } from '../../find/find-page.tsx';

export const metadata: Metadata = {
  title: 'Find words',
  description: 'Find words of 3 to 15 letters by pattern and by the letters they have or lack.',
};

export default function Page(): ReactNode {
  return <FindPage />;
}
