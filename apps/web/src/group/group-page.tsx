'use client';

import {
  decodeText,
  InputError,
  orInputError,
  parseChat,
  standingsOf,
  type Standings,
} from '@wordle-solver/core/client';
import { useState, type ReactNode } from 'react';
import { useSolverState } from '../session/hooks.ts';
import { FileButton, TextField } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { ErrorText } from '../ui/messages.tsx';
import { PageIntro } from '../ui/page-intro.tsx';
import { explain } from '../ui/remedies.ts';
import { revealIfStacked } from '../ui/reveal.ts';
import { useImport } from '../ui/use-import.tsx';
import { DayGrids } from './day-grids.tsx';
import { Tables } from './tables.tsx';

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
      setReading({
        serial: (reading?.serial ?? 0) + 1,
        standings: standingsOf(parsed.results),
        notes: parsed.notes,
      });
  };
  const { start, report } = useImport(async ({ name, bytes }) => {
    read(decodeText(name, bytes));
    return [];
  });
  return (
    <main id="main" className="page">
      <PageIntro title="Group chat">Who is winning, and what did they play?</PageIntro>
      <div className="columns">
        <Form className="card" onSubmit={() => read(text)}>
          <TextField
            label="The chat, or one friend’s result"
            help="Copied from WhatsApp, Discord, Slack or iMessage. It stays on this device."
            placeholder={'Sam: Wordle 1,234 3/6\n⬛🟨⬛⬛⬛\n…'}
            lines={5}
            value={text}
            onChange={setText}
          />
          {problem && <ErrorText>{problem}</ErrorText>}
          {report}
          <div className="actions">
            <button className="button primary">Read the chat</button>
            <FileButton label="Open an export" onPick={start} />
          </div>
        </Form>
        {reading && (
          <div key={reading.serial} className="stack result" ref={revealIfStacked}>
            {reading.notes.map((note) => (
              <small key={note}>{note}</small>
            ))}
            {(reading.standings.leaderboard.length > 1 ||
              reading.standings.puzzles[0].puzzle !== undefined) && <Tables standings={reading.standings} />}
            <DayGrids puzzles={reading.standings.puzzles} />
          </div>
        )}
      </div>
    </main>
  );
}
