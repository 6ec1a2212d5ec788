'use client';

import { formatFixed, InputError, orInputError, t } from '@wordle-solver/core/base';
import {
  chatTextOf,
  describeLeaderboard,
  describeMarks,
  formatChatResult,
  formatPuzzleNumber,
  parseChat,
  standingsOf,
  type Standings,
} from '@wordle-solver/core/features/group';
import {
  exampleRows,
  formatGrid,
  gameLabel,
  inSquaresOf,
  namedGameOf,
  type Game,
} from '@wordle-solver/core/game';
import { guessLimitOf } from '@wordle-solver/core/rules';
import { useState, type ReactNode } from 'react';
import { useForm, useSolverState, useWording } from '../session/hooks.ts';
import { Form, TextField } from '../ui/fields.tsx';
import { FileButton, useImport } from '../ui/files.tsx';
import { Button, Card, Disclosure, Page, revealIfStacked } from '../ui/layout.tsx';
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
              {[t('Name'), ...headings].map((heading, i) => (
                <th key={i} scope="col">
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
        title={t('Leaderboard')}
        headings={[t('Average'), t('Won'), t('Times first')]}
        rows={leaderboard.map(({ name, place, mean, won, played, best }) => ({
          name,
          place,
          cells: [formatFixed(mean, 2), t('{won, number} of {played, number}', { won, played }), best],
        }))}
      >
        <small>{describeLeaderboard()}</small>
      </PeopleTable>
      <PeopleTable
        title={t('Guesses in each puzzle')}
        headings={shown.map((day) => t('Puzzle {number}', { number: formatPuzzleNumber(day) }))}
        rows={leaderboard.map(({ name }) => ({
          name,
          cells: shown.map(({ results }) => formatChatResult(results.get(name))),
        }))}
      >
        <small>{describeMarks()}</small>
        {count < puzzles.length && (
          <Button label={t('Show older puzzles')} onClick={() => setCount(count + PUZZLES_AT_A_TIME)} />
        )}
      </PeopleTable>
    </>
  );
}

const exportSteps = (): Record<string, string> => ({
  WhatsApp: t('Open the group’s menu, and choose Export chat and Without media. Then open that file here.'),
  Discord: t(
    'Select the messages on a computer and copy them, or open a file from DiscordChatExporter. The daily summaries of the Wordle app count too.',
  ),
  Telegram: t('In Telegram Desktop, copy the messages, or choose Export chat history with the format JSON.'),
  Slack: t('Select the messages on a computer, with their names and times, and copy them.'),
  iMessage: t('Select the messages in Messages on a Mac, and copy them.'),
});

function exampleResult(game: Game): string {
  const squares = inSquaresOf(namedGameOf(game), formatGrid([exampleRows(game)[0].feedback[0]!]));
  return `Sam: ${gameLabel(game)} 987 4/${guessLimitOf(game)}\n${squares}\n…`;
}

interface Reading {
  /** Tells one reading from the next. */
  readonly serial: number;
  readonly standings: Standings;
  readonly notes: readonly string[];
}

const BLANK: { text: string; reading?: Reading; problem?: string } = { text: '' };

export function GroupPage(): ReactNode {
  const { setup } = useSolverState();
  useWording(setup.game);
  const [{ text, reading, problem }, update, fieldOf] = useForm('group', BLANK);

  const read = (chat: string): void => {
    const parsed = orInputError(() => parseChat(chat, setup));
    if (parsed instanceof InputError) return update({ problem: explain(parsed) });
    const serial = (reading?.serial ?? 0) + 1;
    update({
      reading: { notes: parsed.notes, serial, standings: standingsOf(parsed.results) },
      problem: undefined,
    });
  };
  const { start, report } = useImport(async ({ name, bytes }) => {
    read(chatTextOf(name, bytes));
    return [];
  });
  return (
    <Page title={t('Group chat')} intro={t('Who is winning, and what did they play?')}>
      <div className="columns">
        <Form className="card" onSubmit={() => read(text)}>
          <TextField
            label={t('Paste the chat, or one friend’s result')}
            help={t('Copy it from WhatsApp, Discord, Telegram, Slack or iMessage. It stays on this device.')}
            placeholder={exampleResult(setup.game)}
            rows={5}
            {...fieldOf('text')}
          />
          {problem && <ErrorText>{problem}</ErrorText>}
          {report}
          <div className="actions">
            <Button label={t('Read the chat')} isPrimary />
            <FileButton label={t('Open a saved chat')} onPick={start} />
          </div>
          <Disclosure title={t('How to copy or save a chat')}>
            {Object.entries(exportSteps()).map(([app, steps]) => (
              <small key={app}>
                <b>{app}:</b> {steps}
              </small>
            ))}
          </Disclosure>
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
