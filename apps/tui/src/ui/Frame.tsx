import type { State } from '@wordle-solver/core';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { fillLines, printable } from '../text/output.ts';
import { explain } from '../text/remedies.ts';
import { wrapLines } from './Pager.tsx';
import type { Palette } from './palette.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Message {
  readonly text: string;
  readonly tone: 'error' | 'warning' | 'good' | 'faint' | 'accent';
}

interface Props extends Size {
  readonly title: string;
  readonly messages: readonly Message[];
  readonly input?: { readonly label: string; readonly text: string; readonly placeholder: string };
  /** Each entry is a key, a space, and what it does. */
  readonly legend: readonly string[];
  readonly palette: Palette;
  readonly children: (height: number) => ReactNode;
}

const MOST_MESSAGE_LINES = 4;

export const noticeOf = ({ notice }: State): Message[] =>
  notice ? [{ tone: notice.tone === 'error' ? 'error' : 'accent', text: explain(notice) }] : [];

/** The end of typed text, on one line. */
export const tailOf = (text: string, width: number): string =>
  [...printable(text.slice(-2 * Math.max(1, width))).replaceAll('\n', ' ')]
    .slice(-Math.max(1, width))
    .join('');

/** The title on top and the legend at the bottom, with the page in the room that is left. */
export function Frame({
  width,
  height,
  title,
  messages,
  input,
  legend,
  palette,
  children,
}: Props): ReactNode {
  const legendLines = fillLines(legend, width);
  const lines = messages
    .flatMap(({ text, tone }) => wrapLines([text], width).map((line) => ({ line, tone })))
    .slice(0, MOST_MESSAGE_LINES);
  const room = Math.max(1, height - 2 - lines.length - Number(input !== undefined) - legendLines.length);
  return (
    <Box flexDirection="column" width={width} height={height} overflow="hidden">
      <Text wrap="truncate">
        <Text {...palette.accent}>wordle-solver</Text> <Text {...palette.faint}> {printable(title)}</Text>
      </Text>
      <Box height={room} marginTop={1} flexDirection="column" overflow="hidden" flexShrink={0}>
        {children(room)}
      </Box>
      {lines.map(({ line, tone }, i) => (
        <Text key={i} {...palette[tone]}>
          {line}
        </Text>
      ))}
      {input && (
        <Text wrap="truncate">
          <Text {...palette.accent}>{input.label} › </Text>
          {tailOf(input.text, width - input.label.length - 5)}
          <Text inverse> </Text>
          <Text {...palette.faint}>{input.text === '' && ` ${input.placeholder}`}</Text>
        </Text>
      )}
      {legendLines.map((line) => (
        <Text key={line} wrap="truncate">
          {line.split('  ').map((entry, i) => (
            <Text key={entry}>
              {i > 0 && '  '}
              <Text bold>{entry.slice(0, entry.indexOf(' '))}</Text>
              <Text {...palette.faint}>{entry.slice(entry.indexOf(' '))}</Text>
            </Text>
          ))}
        </Text>
      ))}
    </Box>
  );
}
