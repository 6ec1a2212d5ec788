import { localDate, t } from '@wordle-solver/core/base';
import { Text, useApp, useInput, useStdout } from 'ink';
import { useCallback, useSyncExternalStore, type ReactNode } from 'react';
import { Frame, InputLine, noticeOf, Pager, wrapLines } from './Frame.tsx';
import { pressInGame } from './game-keys.ts';
import { GamePage, type PageProps } from './GamePage.tsx';
import { pressesOf } from './keys.ts';
import { menuItems, pressInMenu } from './menus.ts';
import { PaletteContext, PALETTES, usePalette } from './palette.ts';
import type { Terminal, ToolName } from './screen.ts';
import { pressInTool, TOOLS } from './tools/tools.ts';

function ToolPage({ terminal, state, screen, width, height }: PageProps): ReactNode {
  const tool = TOOLS[screen.page as ToolName];
  const { title, fields, legend = [] } = tool;
  const lines = wrapLines(tool.lines(terminal, width), width);
  return (
    <Frame
      width={width}
      height={height}
      title={title}
      messages={noticeOf(state)}
      legend={[
        ...[t('Enter go'), t('Tab next field')].slice(0, fields.length),
        ...legend,
        t('Esc back'),
        t('^C quit'),
      ]}
    >
      {(room) => (
        <>
          {fields.map(({ label, example }, i) => (
            <InputLine
              key={label}
              label={label.padEnd(12)}
              text={screen.fields[i] ?? ''}
              placeholder={example}
              width={width}
              isFocused={i === screen.cursor}
            />
          ))}
          <Pager lines={lines} height={room - fields.length} terminal={terminal} />
        </>
      )}
    </Frame>
  );
}

function MenuPage({ terminal, state, screen, width, height }: PageProps): ReactNode {
  const palette = usePalette();
  const items = menuItems(terminal);
  const isOptions = screen.page === 'options';
  const { help, value } = items[screen.cursor];
  const enter = isOptions ? t('Enter save') : t('Enter open');
  return (
    <Frame
      width={width}
      height={height}
      title={isOptions ? t('Options') : t('Tools')}
      messages={[...noticeOf(state), { tone: 'faint', text: help }]}
      legend={[t('↑↓ pick'), value === undefined ? enter : t('←→ change'), t('Esc back'), t('^C quit')]}
    >
      {() =>
        items.map(({ label, value }, i) => (
          <Text key={label} wrap="truncate" {...(i === screen.cursor && palette.accent)}>
            {`${i === screen.cursor ? '›' : ' '} ${label.padEnd(16)}`}
            {value !== undefined && (i === screen.cursor ? `‹ ${value} ›` : `  ${value}`)}
          </Text>
        ))
      }
    </Frame>
  );
}

/** Every other page is a tool. */
const PAGES: Record<string, typeof GamePage> = { game: GamePage, options: MenuPage, menu: MenuPage };

const WIDEST = 120;
const TALLEST = 36;

export function App({ terminal }: { terminal: Terminal }): ReactNode {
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

  const Page = PAGES[screen.page] ?? ToolPage;
  return (
    <PaletteContext value={PALETTES[screen.palette]}>
      <Page {...{ terminal, state, screen, width, height }} />
    </PaletteContext>
  );
}
