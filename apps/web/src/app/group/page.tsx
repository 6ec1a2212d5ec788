import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { GroupPage } from '../../group/group-page.tsx';

export const metadata: Metadata = {
  title: 'Group chat',
  description: 'Paste a group chat for a Wordle leaderboard, and the likeliest words behind each grid.',
};

export default function Page(): ReactNode {
  return <GroupPage />;
}
