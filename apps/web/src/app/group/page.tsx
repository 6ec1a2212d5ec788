import type { Metadata } from 'next';

export { GroupPage as default } from '../../group/group-page.tsx';

export const metadata: Metadata = {
  title: 'Group chat',
  description: 'Paste a group chat for a Wordle leaderboard, and the likeliest words behind each grid.',
};
