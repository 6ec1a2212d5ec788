import { Text } from 'ink';
import type { ReactNode } from 'react';
import { Frame, noticeOf, tailOf } from './Frame.tsx';
import type { PageProps } from './GamePage.tsx';
import { Pager, wrapLines } from './Pager.tsx';
import { PALETTES } from './palette.ts';
import type { ToolName } from './screen.ts';
import { TOOLS } from './tools/tools.ts';

export function ToolPage({
  terminal,
  state,
  screen,
  width,
  height,
  tool,
}: PageProps & { readonly tool: ToolName }): ReactNode {
  const palette = PALETTES[screen.palette];
  const { title, fields, legend = [] } = TOOLS[tool];
  const lines = wrapLines(TOOLS[tool].lines(terminal, width), width);
  return (
    <Frame
      width={width}
      height={height}
      title={title}
      messages={noticeOf(state)}
      legend={[...['Enter go', 'Tab next field'].slice(0, fields.length), ...legend, 'Esc back', '^C quit']}
      palette={palette}
    >
      {(room) => (
        <>
          {fields.map(({ label, example }, i) => (
            <Text key={label} wrap="truncate">
              <Text {...(i === screen.cursor && palette.accent)}>{label.padEnd(12)} › </Text>
              {tailOf(screen.fields[i] ?? '', width - 17)}
              <Text inverse={i === screen.cursor}> </Text>
              <Text {...palette.faint}>{!screen.fields[i] && ` ${example}`}</Text>
            </Text>
          ))}
          <Pager
            title=""
            lines={lines}
            height={room - fields.length}
            page={screen.scroll}
            palette={palette}
            onLastPage={terminal.setLastPage}
          />
        </>
      )}
    </Frame>
  );
}
