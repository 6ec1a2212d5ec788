import { InputError, t } from '@wordle-solver/core/base';
import type { Diary, Import, ImportOptions, Totals } from '@wordle-solver/core/features/diary';
import { addContents, addGames, describeImport, parseDiaryFile } from '@wordle-solver/core/features/diary';
import { hasNumberedPuzzles } from '@wordle-solver/core/game';
import { useRef, useState, type ReactNode } from 'react';
import { changeDiary, changeDiaryOrReport } from '../session/diary.ts';
import { useProfile, useSolverState } from '../session/hooks.ts';
import { Form, TextField } from '../ui/fields.tsx';
import { FileButton, useImport } from '../ui/files.tsx';
import { Button, Card } from '../ui/layout.tsx';
import { TotalsEditor } from './totals-editor.tsx';

type Choice = readonly [label: string, options: Partial<ImportOptions>];

/** The ways to read a file that was refused as ambiguous. */
function choicesAfter(error: unknown): Choice[] {
  const details = error instanceof InputError ? error.details : undefined;
  if (details?.reason === 'several-players') return details.names.map((player) => [player, { player }]);
  if (details?.reason !== 'unclear-date-order') return [];
  return [
    [t('Day first'), { dateOrder: 'dmy' }],
    [t('Month first'), { dateOrder: 'mdy' }],
  ];
}

export function ImportRecord({ totals }: { totals?: Totals }): ReactNode {
  const { today } = useProfile();
  const { game } = useSolverState().setup;
  const [pasted, setPasted] = useState('');
  const [outcome, setOutcome] = useState<{ choices?: Choice[]; clashes?: Diary; isReplaced?: boolean }>({});
  const { choices = [], clashes = [], isReplaced } = outcome;
  const latest = useRef<{ file: File; options?: Choice[1] }>(undefined);
  const { start, report } = useImport(async ({ name, bytes }) => {
    try {
      const file = parseDiaryFile(name, bytes, { today, ...latest.current?.options });
      let result!: Import;
      await changeDiary((kept) => {
        result = addContents(kept, file);
        return { games: result.diary, totals: result.totals };
      });
      setOutcome({ clashes: result.clashes });
      return [describeImport(result, file), ...file.notes];
    } catch (error) {
      setOutcome({ choices: choicesAfter(error) });
      throw error;
    }
  });
  const read = (file: File, options?: Choice[1]): void => {
    latest.current = { file, options };
    setOutcome({});
    void start(file);
  };
  const replace = (): Promise<void> =>
    changeDiaryOrReport((before) => {
      setOutcome({ isReplaced: true });
      return addGames(before, clashes, true).diary;
    });
  return (
    <Card title={t('Bring your record along')}>
      <TotalsEditor totals={totals} />
      <details>
        <summary>{t('Paste results that you shared')}</summary>
        <Form className="stack" onSubmit={() => read(new File([pasted], t('The pasted text')))}>
          <TextField
            label={t('Your results, or a chat that has them')}
            placeholder={hasNumberedPuzzles(game) ? 'Wordle 1,234 4/6\nWordle 1,235 3/6' : undefined}
            rows={4}
            value={pasted}
            onChange={setPasted}
          />
          <Button label={t('Add to diary')} isPrimary disabled={pasted.trim() === ''} />
        </Form>
      </details>
      <FileButton label={t('Import a file')} onPick={read} />
      {isReplaced ? <small role="status">{t('The imported games have taken their place.')}</small> : report}
      {choices.length > 0 && (
        <div className="actions">
          {choices.map(([label, options]) => (
            <Button key={label} label={label} onClick={() => read(latest.current!.file, options)} />
          ))}
        </div>
      )}
      {clashes.length > 0 && <Button label={t('Use the imported games for those days')} onClick={replace} />}
      <small>
        {t(
          'A file can be a backup of this diary, a saved chat, a spreadsheet of dates and scores (CSV), or the statistics or saved games of the New York Times (JSON). No day counts twice.',
        )}
      </small>
    </Card>
  );
}
