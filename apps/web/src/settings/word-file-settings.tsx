import {
  ALPHABET_NAMES,
  ALPHABETS,
  changeSetup,
  countOf,
  languageOf,
  type AlphabetName,
} from '@wordle-solver/core/client';
import { useState, type ReactNode } from 'react';
import { inspectFile } from '../session/engine-worker.ts';
import type { GameSession } from '../session/game-session.ts';
import { useGameState, useProfile } from '../session/hooks.ts';
import { profile } from '../session/profile.ts';
import { FileButton, SelectField } from '../ui/fields.tsx';
import { useImport } from '../ui/use-import.tsx';

export function WordFileSettings({ session }: { readonly session: GameSession }): ReactNode {
  const { words } = useProfile();
  const { game } = useGameState(session).setup;
  const language = languageOf(game);
  const [alphabet, setAlphabet] = useState(game.alphabet);
  const choose = (name: AlphabetName | undefined): void => {
    setAlphabet(name);
    if (game.dict !== undefined) session.changeOptions({ alphabet: name });
  };
  const { start, report } = useImport(async (file) => {
    const { length, count, notes } = await inspectFile<'inspectWords'>(
      {
        kind: 'inspectWords',
        setup: changeSetup(session.getState().setup, { dict: file.name, alphabet }),
        file: file.name,
      },
      file.bytes,
    );
    await profile.changeFile('words', file);
    session.changeOptions({ dict: file.name, alphabet, length });
    return [`Now playing with ${countOf(count, 'word')} of ${length} letters.`, ...notes];
  });
  return (
    <section>
      <h3>Your own words</h3>
      <small>A text file in any alphabet, one word a line. It stays on this device.</small>
      {words && <p className="file-name">{words.name}</p>}
      <SelectField
        label="Alphabet"
        help="Which letters count as the same, as in the games of that language."
        value={alphabet ?? ''}
        choices={[
          ['', language ? 'That of the game' : 'Each letter as written'],
          ...ALPHABET_NAMES.map((name) => [name, ALPHABETS[name].label] as const),
        ]}
        onChange={(name) => choose(name || undefined)}
      />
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
