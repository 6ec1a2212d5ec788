import { formatRow } from '@wordle-solver/core/game';
import type { Store } from '@wordle-solver/core/session';
import { render } from 'ink';
import type { PaletteName } from '../stored/config-file.ts';
import { hasColor, print } from '../text/output.ts';
import { App } from './App.tsx';
import { Terminal, type ScreenOptions } from './screen.ts';

const ENTER_OWN_SCREEN = '\x1b[?1049h\x1b[H';
const LEAVE_OWN_SCREEN = '\x1b[?1049l\x1b[?25h';
const WIPE = '\x1b[2J\x1b[H';

export async function runScreen(
  store: Store,
  settings: ScreenOptions & { readonly palette?: PaletteName },
): Promise<void> {
  const terminal = new Terminal(store, settings, hasColor() ? (settings.palette ?? 'standard') : 'no colour');
  const restore = (): void => void process.stdout.write(LEAVE_OWN_SCREEN);
  process.stdout.write(ENTER_OWN_SCREEN);
  process.once('exit', restore);
  const app = render(<App terminal={terminal} />, { patchConsole: false });
  // A terminal rewraps the old frame when it is resized, so erasing it line by line would leave scraps.
  const wipe = (): void => {
    app.clear();
    process.stdout.write(WIPE);
  };
  const quit = (): void => app.unmount();
  process.stdout.prependListener('resize', wipe);
  process.once('SIGTERM', quit).once('SIGINT', quit);
  try {
    await app.waitUntilExit();
  } finally {
    process.stdout.off('resize', wipe);
    process.off('exit', restore).off('SIGTERM', quit).off('SIGINT', quit);
    restore();
  }
  // Left on the screen, in the form that --guesses takes back.
  print(store.getState().rows.map(formatRow));
}
