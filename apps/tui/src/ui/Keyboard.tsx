import { TILES, type View } from '@wordle-solver/core';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { tileText, type Palette } from './palette.ts';

export const keyboardWidth = (keyboard: View['keyboard']): number =>
  3 * Math.max(...keyboard.map((keys) => keys.length));

/** With several boards, a key shows the best that is known of its letter on any open one. */
export function Keyboard({
  view: { keyboard, alphabet },
  palette,
}: {
  readonly view: View;
  readonly palette: Palette;
}): ReactNode {
  return (
    <Box flexDirection="column" alignItems="center" width={keyboardWidth(keyboard)} flexShrink={0}>
      {keyboard.map((keys, row) => (
        <Text key={row}>
          {keys.map(({ letter, tiles }) => {
            const tile = TILES.findLast((each) => tiles.includes(each));
            return (
              <Text key={letter} {...(tile && (tile === 'absent' ? palette.faint : palette[tile]))}>
                {tile === 'absent' ? ' · ' : tileText(alphabet.display(letter), tile)}
              </Text>
            );
          })}
        </Text>
      ))}
    </Box>
  );
}
