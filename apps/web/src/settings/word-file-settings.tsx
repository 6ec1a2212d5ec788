import { changeSetup, countOf } from '@wordle-solver/core/client';
import type { ReactNode } from 'react';
import { inspectFile } from '../session/engine-worker.ts';
import type { GameSession } from '../session/game-session.ts';
import { useProfile } from '../session/hooks.ts';
import { profile } from '../session/profile.ts';
import { FileButton } from '../ui/fields.tsx';
import { useImport } from '../ui/use-import.tsx';

export function WordFileSettings({ session }: { readonly session: GameSession }): ReactNode {
  const { words } = useProfile();
  const { start, report } = useImport(async (file) => {
    const { length, count, notes } = await inspectFile<'inspectWords'>(
      {
        kind: 'inspectWords',
        setup: changeSetup(session.getState().setup, { dict: file.name }),
        file: file.name,
      },
      file.bytes,
    );
    await profile.changeFile('words', file);
    session.changeOptions({ dict: file.name, length });
    return [`Now playing with ${countOf(count, 'word')} of ${length} letters.`, ...notes];
  });
  return (
    <section>
      <h3>Your own words</h3>
      <small>A text file in any alphabet, one word a line. It stays on this device.</small>
      {words && <p className="file-name">{words.name}</p>}
      <div className="actions">
        <FileButton label="Import a word file" onPick={start} />
        {words && (
          <button
            className="button"
            aria-label="Remove the word file"
            onClick={() => profile.changeFile('words', undefined)}
          >
            Remove
          </button>
        )}
      </div>
      {report}
    </section>
  );
}
