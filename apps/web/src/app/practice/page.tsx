import type { ReactNode } from 'react';
import { GamePage } from '../../game/game-page.tsx';

export default function Page(): ReactNode {
  return <GamePage kind="practice" />;
}
