import { t } from '@wordle-solver/core/base';
import { formatDiary, formatDiaryCsv, type DiaryContents } from '@wordle-solver/core/features/diary';
import { useEffect, useState, type ReactNode } from 'react';
import { useProfile } from '../session/hooks.ts';
import { download } from '../ui/files.tsx';
import { Button, Card } from '../ui/layout.tsx';

export function Backup({ games, totals }: DiaryContents): ReactNode {
  const { today } = useProfile();
  const [isPersisted, setIsPersisted] = useState(false);
  useEffect(() => void navigator.storage?.persisted().then(setIsPersisted, () => undefined), [games]);
  if (games.length === 0 && !totals) return null;
  const save = (type: string, text: string): void => download(`wordle-diary-${today}.${type}`, text);
  return (
    <Card title={t('Backup')}>
      <small>
        {isPersisted
          ? t(
              'The diary stays on this device, until you clear this site’s data. Import a backup to move it to another.',
            )
          : t(
              'The diary stays on this device. A browser may clear it to make room, so save a backup now and then.',
            )}
      </small>
      <div className="actions">
        <Button label={t('Save a backup')} onClick={() => save('json', formatDiary(games, totals))} />
        <Button
          label={t('Save as a spreadsheet')}
          onClick={() => save('csv', formatDiaryCsv(games, totals))}
        />
      </div>
    </Card>
  );
}
