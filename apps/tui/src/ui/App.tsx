import { localDate } from '@wordle-solver/core';
import { useApp, useInput, useStdout } from 'ink';
import { useCallback, useSyncExternalStore, type ReactNode } from 'react';
import { pressInGame } from './game-keys.ts';
import { GamePage } from './GamePage.tsx';
import { pressesOf } from './keys.ts';
import { MenuPage } from './MenuPage.tsx';
import { pressInMenu } from './menus.ts';
import type { Terminal } from './screen.ts';
import { ToolPage } from './ToolPage.tsx';
import { pressInTool, TOOLS } from './tools/tools.ts';

const WIDEST = 120;
const TALLEST = 36;

export function App({ terminal }: { readonly terminal: Terminal }): ReactNode {
  const state = useSyncExternalStore(terminal.store.subscribe, terminal.store.getState);
  const screen = useSyncExternalStore(terminal.subscribe, terminal.getState);
  const { stdout } = useStdout();
  const { exit } = useApp();
  const onResize = useCallback(
    (listener: () => void) => {
      stdout.on('resize', listener);
      return () => void stdout.off('resize', listener);
    },
    [stdout],
  );
  const width = useSyncExternalStore(onResize, () => Math.min(WIDEST, stdout.columns || 80));
  // Ink wipes the screen for every frame that fills it, so the last line stays free.
  const height = useSyncExternalStore(onResize, () => Math.min(TALLEST, stdout.rows || 24) - 1);

  useInput((input, key) => {
    const today = localDate(new Date());
    if (today !== state.today) terminal.store.dispatch({ type: 'today', today });
    for (const press of pressesOf(input, key)) {
      const { page } = terminal.getState();
      if (press.name === 'ctrl-c') exit();
      else if (page === 'game') pressInGame(terminal, press);
      else if (page === 'options' || page === 'menu') pressInMenu(terminal, press);
      else pressInTool(terminal, TOOLS[page], press);
    }
  });

  const props = { terminal, state, screen, width, height };
  if (screen.page === 'game') return <GamePage {...props} />;
  return screen.page === 'options' || screen.page === 'menu' ? (
    <MenuPage {...props} />
  ) : (
    <ToolPage {...props} tool={screen.page} />
  );
}
