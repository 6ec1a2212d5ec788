import type { State } from '@wordle-solver/core/session';
import { Box, Text } from 'ink';
import { useEffect, type ReactNode } from 'react';
import wrapAnsi from 'wrap-ansi';
import { fillLines, printable } from '../text/output.ts';
import { explain } from '../text/remedies.ts';
import { usePalette } from './palette.ts';
import type { Terminal } from './screen.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Message {
  readonly text: string;
  readonly tone: 'error' | 'warning' | 'good' | 'faint' | 'accent';
}

type Input = { label: string; text: string; placeholder: string };

interface Props extends Size {
  title: string;
  messages: readonly Message[];
  input?: Input;
  /** Each entry is a key, a space, and what it does. */
  legend: readonly string[];
  children: (height: number) => ReactNode;
}

const MAX_MESSAGE_LINES = 4;

export const noticeOf = ({ notice }: State): Message[] =>
  notice ? [{ tone: notice.tone === 'error' ? 'error' : 'accent', text: explain(notice) }] : [];

/** A label and the end of what has been typed, on one line. */
export function InputLine(props: Input & { width: number; isFocused: boolean }): ReactNode {
  const { label, text, placeholder, width, isFocused } = props;
  const palette = usePalette();
  const room = Math.max(1, width - label.length - 5);
  return (
    <Text wrap="truncate">
      <Text {...(isFocused && palette.accent)}>{label} › </Text>
      {[...printable(text.slice(-2 * room)).replaceAll('\n', ' ')].slice(-room).join('')}
      <Text inverse={isFocused}> </Text>
      <Text {...palette.faint}>{text === '' && ` ${placeholder}`}</Text>
    </Text>
  );
}

/** The title on top and the legend at the bottom, with the page in the room that is left. */
export function Frame({ width, height, title, messages, input, legend, children }: Props): ReactNode {
  const palette = usePalette();
  const legendLines = fillLines(legend, width);
  const lines = messages
    .flatMap(({ text, tone }) => wrapLines([text], width).map((line) => ({ line, tone })))
    .slice(0, MAX_MESSAGE_LINES);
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
      {input && <InputLine {...input} width={width} isFocused />}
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

function wrapLine(line: string, width: number): string[] {
  if (line.length <= width) return [line];
  const indent = /^ {0,4}/.exec(line)![0];
  return wrapAnsi(line, width - indent.length, { hard: true })
    .split('\n')
    .map((part) => indent + part);
}

export const wrapLines = (lines: readonly string[], width: number): string[] =>
  lines.flatMap((line) => printable(line).split('\n')).flatMap((line) => wrapLine(line, width));

type PagerProps = { title?: string; lines: readonly string[]; height: number; terminal: Terminal };

export function Pager({ title, lines, height, terminal }: PagerProps): ReactNode {
  const palette = usePalette();
  const size = Math.max(1, height - 1);
  const last = Math.max(0, Math.ceil(lines.length / size) - 1);
  const current = Math.min(terminal.getState().scroll, last);
  useEffect(() => terminal.setLastPage(last), [last, terminal]);
  if (height < 2) return null;
  return (
    <Box flexDirection="column">
      <Text wrap="truncate">
        <Text bold>{title || ' '}</Text>
        {last > 0 && <Text {...palette.faint}>{`  ${current + 1}/${last + 1} PgUp PgDn`}</Text>}
      </Text>
      {lines.slice(current * size, (current + 1) * size).map((line, i) => (
        <Text key={i} wrap="truncate">
          {line || ' '}
        </Text>
      ))}
    </Box>
  );
}
