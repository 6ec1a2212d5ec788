import { addDays, t } from '@wordle-solver/core/base';
import { checkTotals, describeTotals, type Totals } from '@wordle-solver/core/features/diary';
import { useState, type ReactNode } from 'react';
import { changeDiary } from '../session/diary.ts';
import { useProfile } from '../session/hooks.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Form, SelectField } from '../ui/fields.tsx';
import { Button } from '../ui/layout.tsx';
import { ErrorText } from '../ui/messages.tsx';

const ROWS = [1, 2, 3, 4, 5, 6];

function TotalsForm({ totals, onDone }: { totals?: Totals; onDone: () => void }): ReactNode {
  const { today } = useProfile();
  const [date, setDate] = useState(totals?.date ?? '');
  const [typed, setTyped] = useState<readonly (string | number)[]>(
    totals ? [totals.games, totals.streak, totals.bestStreak, ...totals.wins] : [],
  );
  const [problem, setProblem] = useState<string>();
  const labels = [
    t('Played'),
    t('Current streak'),
    t('Max streak'),
    ...ROWS.map((row) => t('Won in {row}', { row })),
  ];
  // Nothing is chosen at first, since a wrong guess would count today's game twice or not at all.
  const days = new Map([
    [totals?.date ?? '', totals ? t('They end on {date}', { date: totals.date }) : t('Choose…')],
    [today, t('Yes, it is included')],
    [addDays(today, -1), t('No, they end yesterday')],
  ]);
  const store = (next: () => Totals | undefined): void =>
    void changeDiary(() => ({ totals: next() })).then(onDone, (error: Error) => setProblem(error.message));
  const save = (): void => {
    if (date === '') return setProblem(t('Say whether today’s game is included.'));
    const [games, streak, bestStreak, ...wins] = typed.map(Number);
    store(() => checkTotals({ date, games, streak, bestStreak, wins }));
  };
  return (
    <Form className="stack" onSubmit={save}>
      <p>
        {t(
          'Copy these from the Statistics screen in Wordle. The six “Won in” numbers are the bars under Guess Distribution.',
        )}
      </p>
      <div className="totals-fields">
        {labels.map((label, i) => (
          <label key={label} className="field">
            {label}
            <input
              inputMode="numeric"
              pattern="\d+"
              required
              value={typed[i] ?? ''}
              onChange={({ target }) =>
                setTyped(
                  labels.map((_, at) => (at === i ? target.value.replace(/[,.\s]/g, '') : (typed[at] ?? ''))),
                )
              }
            />
          </label>
        ))}
      </div>
      <SelectField
        label={t('Do they include today’s game?')}
        choices={[...days]}
        value={date}
        onChange={setDate}
      />
      {problem && <ErrorText>{problem}</ErrorText>}
      <div className="actions">
        <Button label={t('Save totals')} isPrimary />
        {totals && <Button type="button" label={t('Remove totals')} onClick={() => store(() => undefined)} />}
      </div>
    </Form>
  );
}

/** Enters, corrects or removes the totals of the newspaper's statistics screen. */
export function TotalsEditor({ totals }: { totals?: Totals }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);
  return (
    <>
      <small>
        {totals ? describeTotals(totals) : t('Keep your streak and your wins from the New York Times game.')}
      </small>
      <Button
        label={totals ? t('Correct or remove your totals') : t('Type in your totals')}
        isPrimary={!totals}
        onClick={() => setIsOpen(true)}
      />
      {isOpen && (
        <Dialog title={t('Your Wordle totals')} onClose={close}>
          <section>
            <TotalsForm totals={totals} onDone={close} />
          </section>
        </Dialog>
      )}
    </>
  );
}
