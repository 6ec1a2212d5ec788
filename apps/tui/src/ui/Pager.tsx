import { Box, Text } from 'ink';
import { useEffect, type ReactNode } from 'react';
import wrapAnsi from 'wrap-ansi';
import { printable } from '../text/output.ts';
import type { Palette } from './palette.ts';

function wrapLine(line: string, width: number): string[] {
  if (line.length <= width) return [line];
  const indent = /^ {0,4}/.exec(line)![0];
  return wrapAnsi(line, width - indent.length, { hard: true })
    .split('\n')
    .map((part) => indent + part);
}

export const wrapLines = (lines: readonly string[], width: number): string[] =>
  lines.flatMap((line) => printable(line).split('\n')).flatMap((line) => wrapLine(line, width));

interface Props {
  readonly title: string;
  readonly lines: readonly string[];
  readonly height: number;
  readonly page: number;
  readonly palette: Palette;
  readonly onLastPage: (page: number) => void;
}

export function Pager({ title, lines, height, page, palette, onLastPage }: Props): ReactNode {
  const size = Math.max(1, height - 1);
  const last = Math.max(0, Math.ceil(lines.length / size) - 1);
  const current = Math.min(page, last);
  useEffect(() => onLastPage(last), [last, onLastPage]);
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
