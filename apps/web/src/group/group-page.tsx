'use client';

import { InputError, orInputError } from '@wordle-solver/core/base';
import {
  chatTextOf,
  formatChatResult,
  formatPuzzleNumber,
  LEADERBOARD_KEY,
  parseChat,
  standingsOf,
  type Standings,
} from '@wordle-solver/core/features/group';
import { useState, type ReactNode } from 'react';
import { useSolverState } from '../session/hooks.ts';
import { Form, TextField } from '../ui/fields.tsx';
import { FileButton, useImport } from '../ui/files.tsx';
import { Button, Card, Page, revealIfStacked } from '../ui/layout.tsx';
import { ErrorText, explain } from '../ui/messages.tsx';
import { DayGrids } from './day-grids.tsx';

const PUZZLES_AT_A_TIME = 30;

interface TableProps {
  title: string;
  headings: readonly string[];
  rows: readonly {
    name: string;
    place?: number;
    cells: readonly ReactNode[];
  }[];
  children: ReactNode;
}

function PeopleTable({ title, headings, rows, children }: TableProps): ReactNode {
  return (
    <Card title={title}>
      <div className="people" role="group" aria-label={title} tabIndex={0}>
        <table>
          <thead>
            <tr>
              {['Name', ...headings].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ name, place, cells }) => (
              <tr key={name}>
                <th scope="row">
                  {place && <span className="muted">{place}. </span>}
                  <bdi>{name}</bdi>
                </th>
                {cells.map((cell, i) => (
                  <td key={i}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {children}
    </Card>
  );
}

function Tables({ standings: { leaderboard, puzzles } }: { standings: Standings }): ReactNode {
  const [count, setCount] = useState(PUZZLES_AT_A_TIME);
  const shown = puzzles.slice(0, count);
  return (
    <>
      <PeopleTable
        title="Leaderboard"
        headings={['Mean', 'Won', 'Best']}
        rows={leaderboard.map(({ name, place, mean, won, played, best }) => ({
          name,
          place,
          cells: [mean.toFixed(2), `${won}/${played}`, best],
        }))}
      >
        <small>{LEADERBOARD_KEY}</small>
      </PeopleTable>
      <PeopleTable
        title="By puzzle"
        headings={shown.map(formatPuzzleNumber)}
        rows={leaderboard.map(({ name }) => ({
          name,
          cells: shown.map(({ results }) => formatChatResult(results.get(name))),
        }))}
      >
        {count < puzzles.length && (
          <Button label="Show older puzzles" onClick={() => setCount(count + PUZZLES_AT_A_TIME)} />
        )}
      </PeopleTable>
    </>
  );
}

const EXPORT_STEPS = [
  [
    'WhatsApp',
    'open the group’s menu, choose Export chat and Without media, and open the zip or text file here.',
  ],
  [
    'Discord',
    'select the messages on a computer and copy them, or open a file from DiscordChatExporter. The daily summaries of the Wordle app count too.',
  ],
  ['Telegram', 'in Telegram Desktop, copy the messages, or choose Export chat history with the format JSON.'],
  ['Slack', 'select the messages on a computer, with their names and times, and copy them.'],
  ['iMessage', 'select the messages in Messages on a Mac, and copy them.'],
];

interface Reading {
  /** Tells one reading from the next. */
  readonly serial: number;
  readonly standings: Standings;
  readonly notes: readonly string[];
}

export function GroupPage(): ReactNode {
  const { setup } = useSolverState();
  const [text, setText] = useState('');
  const [reading, setReading] = useState<Reading>();
  const [problem, setProblem] = useState<string>();
  const read = (chat: string): void => {
    const parsed = orInputError(() => parseChat(chat, setup));
    setProblem(parsed instanceof InputError ? explain(parsed) : undefined);
    if (!(parsed instanceof InputError))
      setReading({ ...parsed, serial: (reading?.serial ?? 0) + 1, standings: standingsOf(parsed.results) });
  };
  const { start, report } = useImport(async ({ name, bytes }) => {
    read(chatTextOf(name, bytes));
    return [];
  });
  return (
    <Page title="Group chat" intro="Who is winning, and what did they play?">
      <div className="columns">
        <Form className="card" onSubmit={() => read(text)}>
          <TextField
            label="The chat, or one friend’s result"
            help="Copied from WhatsApp, Discord, Telegram, Slack or iMessage. It stays on this device."
            placeholder={'Sam: Wordle 1,234 3/6\n⬛🟨⬛⬛⬛\n…'}
            rows={5}
            value={text}
            onChange={setText}
          />
          {problem && <ErrorText>{problem}</ErrorText>}
          {report}
          <div className="actions">
            <Button label="Read the chat" isPrimary />
            <FileButton label="Open an export" onPick={start} />
          </div>
          <details>
            <summary>How to get a chat</summary>
            <div className="stack">
              {EXPORT_STEPS.map(([app, steps]) => (
                <small key={app}>
                  <b>{app}:</b> {steps}
                </small>
              ))}
            </div>
          </details>
        </Form>
        {reading && (
          <div key={reading.serial} className="stack result" ref={revealIfStacked}>
            {reading.notes.map((note) => (
              <small key={note}>{note}</small>
            ))}
            {reading.standings.leaderboard.length > 0 && <Tables standings={reading.standings} />}
            <DayGrids puzzles={reading.standings.puzzles} />
          </div>
        )}
      </div>
    </Page>
  );
}
