import { Text } from 'ink';
import type { ReactNode } from 'react';
import { Frame, noticeOf } from './Frame.tsx';
import type { PageProps } from './GamePage.tsx';
import { menuItems } from './menus.ts';
import { PALETTES } from './palette.ts';

export function MenuPage({ terminal, state, screen, width, height }: PageProps): ReactNode {
  const palette = PALETTES[screen.palette];
  const items = menuItems(terminal);
  const isOptions = screen.page === 'options';
  return (
    <Frame
      width={width}
      height={height}
      title={isOptions ? 'Options' : 'Tools'}
      messages={[...noticeOf(state), { tone: 'faint', text: items[screen.cursor].help }]}
      legend={[
        '↑↓ pick',
        items[screen.cursor].value !== undefined ? '←→ change' : isOptions ? 'Enter save' : 'Enter open',
        'Esc back',
        '^C quit',
      ]}
      palette={palette}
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
