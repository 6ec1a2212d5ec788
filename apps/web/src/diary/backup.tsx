import {
  addGames,
  describeAddition,
  formatDiary,
  formatDiaryCsv,
  parseDiaryFile,
  type Diary,
} from '@wordle-solver/core/features/diary';
import { useEffect, useState, type ReactNode } from 'react';
import { changeDiary } from '../session/diary.ts';
import { useProfile } from '../session/hooks.ts';
import { download, FileButton, useImport } from '../ui/files.tsx';
import { Button, Card } from '../ui/layout.tsx';

export function Backup({ diary }: { diary: Diary }): ReactNode {
  const { today } = useProfile();
  const [isPersisted, setIsPersisted] = useState(false);
  useEffect(() => void navigator.storage?.persisted().then(setIsPersisted, () => undefined), [diary]);
  const { start, report } = useImport(async ({ name, bytes }) => {
    const { games, notes } = parseDiaryFile(name, bytes);
    let outcome = '';
    await changeDiary((before) => {
      const addition = addGames(before, games);
      outcome = describeAddition(addition, games.length);
      return addition.diary;
    });
    return [outcome, ...notes];
  });
  const isEmpty = diary.length === 0;
  const save = (type: string, text: string): void => download(`wordle-diary-${today}.${type}`, text);
  return (
    <Card title="Backup">
      <small>
        The diary stays on this device.{' '}
        {isPersisted
          ? 'The browser has agreed to keep it until you clear this site’s data.'
          : 'A browser may clear it to make room, so save a backup now and then.'}{' '}
        The terminal solver reads and writes the same files.
      </small>
      <div className="actions">
        <Button label="Save a backup" disabled={isEmpty} onClick={() => save('json', formatDiary(diary))} />
        <Button label="Save as CSV" disabled={isEmpty} onClick={() => save('csv', formatDiaryCsv(diary))} />
        <FileButton label="Import a diary" onPick={start} />
      </div>
      {report}
    </Card>
  );
}
