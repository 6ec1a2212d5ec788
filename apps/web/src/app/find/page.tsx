import type { Metadata } from 'next';

export { FindPage as default } from '../../find/find-page.tsx';

export const metadata: Metadata = {
  title: 'Find words',
  description: 'Find words of 3 to 15 letters by pattern and by the letters they have or lack.',
};
