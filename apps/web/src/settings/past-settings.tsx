import { describePuzzle, InputError, orInputError, t, type DateOrder } from '@wordle-solver/core/base';
import { describeRecord } from '@wordle-solver/core/client';
import { hasNumberedPuzzles, readDay, usesPastAnswers } from '@wordle-solver/core/game';
import { useState, type ReactNode } from 'react';
import { inspectFile } from '../session/engine-worker.ts';
import type { GameSession } from '../session/game-session.ts';
import { useAsk, useGameState, useProfile } from '../session/hooks.ts';
import { profile } from '../session/profile.ts';
import { CheckField, Form, SelectField, TextField } from '../ui/fields.tsx';
import { download, FileButton, useImport } from '../ui/files.tsx';
import { Button, Disclosure } from '../ui/layout.tsx';
import { ErrorText, explain } from '../ui/messages.tsx';

/** Chooses another day's puzzle, for this game alone. */
function PuzzleField({ session }: { session: GameSession }): ReactNode {
  const { setup } = useGameState(session);
  const { date: puzzle } = setup.puzzle;
  const isNumbered = hasNumberedPuzzles(setup.game);
  const [text, setText] = useState(puzzle ?? '');
  const [problem, setProblem] = useState<string>();
  // Practice can hide another day's answer only where the past answers have it.
  if (session.isPractice && !usesPastAnswers(setup.game)) return null;
  const choose = (): void => {
    const date = text.trim() === '' ? undefined : orInputError(() => readDay(setup.game, text));
    setProblem(date instanceof InputError ? date.message : undefined);
    if (!(date instanceof InputError)) session.dispatch({ type: 'options', change: { puzzle: date } });
  };
  const usual = session.isPractice ? t('This game is a random word.') : t('This game is today’s puzzle.');
  const chosen =
    puzzle &&
    (isNumbered
      ? t('This game is {puzzle}.', { puzzle: describePuzzle(puzzle) })
      : t('This game is that of {date}.', { date: puzzle }));
  return (
    <Form className="stack" onSubmit={choose}>
      {problem ? <ErrorText>{problem}</ErrorText> : <small role="status">{chosen ?? usual}</small>}
      <div className="field-pair">
        <TextField
          label={t('Another puzzle')}
          placeholder={isNumbered ? t('Number or date') : t('YYYY-MM-DD')}
          value={text}
          onChange={setText}
        />
        <Button label={t('Choose')} />
      </div>
    </Form>
  );
}

export function PastSettings({ session, isWanted }: { session: GameSession; isWanted: boolean }): ReactNode {
  const state = useProfile();
  const { pastInUse: file, today } = state;
  const { game } = useGameState(session).setup;
  const [pasted, setPasted] = useState('');
  const [order, setOrder] = useState<DateOrder | 'any'>('any');
  const { result, failure } = useAsk<'inspectPast'>(
    session,
    file && { kind: 'inspectPast', file: file.name, today },
  );

  const { start, report } = useImport(async ({ name, bytes }) => {
    const dateOrder = order === 'any' ? undefined : order;
    const { past, notes } = await inspectFile<'inspectPast'>(
      { kind: 'inspectPast', file: name, today, dateOrder },
      bytes,
    );
    await profile.addPast(past, name);
    if (!state.settings.usesPast) profile.changeSettings({ usesPast: true });
    setPasted('');
    return notes;
  });

  return (
    <section id="past-answers">
      <h3>{t('Past answers')}</h3>
      <small>
        {t(
          'Wordle seldom repeats an answer, so knowing the past ones saves guesses. Search the web for “past Wordle answers”, copy the list and paste it here. It is added to any that are here already.',
        )}
      </small>
      {file && (
        <CheckField
          label={file === state.hostedPast ? t('Use this site’s past answers') : t('Use your past answers')}
          help={result && describeRecord(result.past, today)}
          value={state.settings.usesPast}
          onChange={(usesPast) => profile.changeSettings({ usesPast })}
        />
      )}
      {failure && <ErrorText>{explain(failure)}</ErrorText>}
      <Disclosure title={t('Import or paste a list')} open={isWanted}>
        <TextField
          label={t('Past answers, with or without dates')}
          rows={3}
          placeholder={usesPastAnswers(game) ? '2021-06-19 cigar\n2021-06-20 rebut' : undefined}
          value={pasted}
          onChange={setPasted}
        />
        <SelectField
          label={t('Dates such as 03/04/2024')}
          value={order}
          choices={[
            ['any', t('Work it out')],
            ['dmy', t('Day first')],
            ['mdy', t('Month first')],
          ]}
          onChange={setOrder}
        />
        <div className="actions">
          <Button
            label={t('Use this list')}
            disabled={pasted.trim() === ''}
            onClick={() => start(new File([pasted], t('The pasted list')))}
          />
          <FileButton label={t('Import a file')} onPick={start} />
        </div>
      </Disclosure>
      {report}
      {state.past && (
        <div className="actions">
          <Button
            label={t('Export your list')}
            onClick={() => download('past-answers.json', state.past!.bytes.slice())}
          />
          <Button label={t('Remove your list')} onClick={() => profile.changeFile('past', undefined)} />
        </div>
      )}
      <PuzzleField key={JSON.stringify(game)} session={session} />
    </section>
  );
}
