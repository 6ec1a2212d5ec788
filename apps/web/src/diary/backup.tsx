import {
  addGames,
  describeAddition,
  formatDiary,
  formatDiaryCsv,
  parseDiaryFile,
  type Addition,
  type Diary,
} from '@wordle-solver/core/features/diary';
import { useEffect, useState, type ReactNode } from 'react';
import { changeDiary, changeDiaryOrReport } from '../session/diary.ts';
import { useProfile } from '../session/hooks.ts';
import { download, FileButton, useImport } from '../ui/files.tsx';
import { Button, Card } from '../ui/layout.tsx';

export function Backup({ diary }: { diary: Diary }): ReactNode {
  const { today } = useProfile();
  const [isPersisted, setIsPersisted] = useState(false);
  useEffect(() => void navigator.storage?.persisted().then(setIsPersisted, () => undefined), [diary]);
  const [clashes, setClashes] = useState<Diary>([]);
  const { start, report } = useImport(async ({ name, bytes }) => {
    setClashes([]);
    const { games, notes } = parseDiaryFile(name, bytes, today);
    let addition: Addition | undefined;
    await changeDiary((before) => (addition = addGames(before, games)).diary);
    setClashes(addition!.clashes);
    return [describeAddition(addition!, games.length), ...notes];
  });
  const [replaced, setReplaced] = useState<Diary>();
  const replace = (): Promise<void> =>
    changeDiaryOrReport((before) => {
      setReplaced(clashes);
      return addGames(before, clashes, true).diary;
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
      {replaced === clashes ? <small role="status">The file’s games have taken their place.</small> : report}
      {clashes.length > 0 && replaced !== clashes && (
        <Button label="Use the file’s games for those days" onClick={replace} />
      )}
    </Card>
  );
}
