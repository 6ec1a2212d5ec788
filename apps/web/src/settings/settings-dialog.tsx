import { formatMessage, t } from '@wordle-solver/core/base';
import { changeSetup, detailsWording, languageOf } from '@wordle-solver/core/game';
import { ALPHABET_NAMES, ALPHABETS, type AlphabetName } from '@wordle-solver/core/rules';
import { useEffect, useState, type ReactNode } from 'react';
import { inspectFile } from '../session/engine-worker.ts';
import type { GameSession } from '../session/game-session.ts';
import { useGameState, useProfile, useWording } from '../session/hooks.ts';
import { LANGUAGE_CODES, LANGUAGES } from '../session/languages.ts';
import { profile } from '../session/profile.ts';
import { Dialog } from '../ui/dialog.tsx';
import { CheckField, SegmentedField, SelectField } from '../ui/fields.tsx';
import { FileButton, useImport } from '../ui/files.tsx';
import { Button } from '../ui/layout.tsx';
import { explain, Problems } from '../ui/messages.tsx';
import { GameSettings } from './game-settings.tsx';
import { PastSettings } from './past-settings.tsx';

function WordFileSettings({ session }: { session: GameSession }): ReactNode {
  const { words } = useProfile();
  const { game } = useGameState(session).setup;
  const language = languageOf(game);
  const [alphabet, setAlphabet] = useState(game.alphabet);
  const choose = (name: AlphabetName | undefined): void => {
    setAlphabet(name);
    if (game.dict !== undefined) session.changeOptions({ alphabet: name });
  };
  const { start, report } = useImport(async (file) => {
    const setup = changeSetup(session.getState().setup, { dict: file.name, alphabet });
    const request = { kind: 'inspectWords', setup, file: file.name } as const;
    const { length, count, notes } = await inspectFile<'inspectWords'>(request, file.bytes);
    await profile.changeFile('words', file);
    session.changeOptions({ dict: file.name, alphabet, length });
    return [
      t('Now playing with {count, plural, one {# word} other {# words}} of {length} letters.', {
        count,
        length,
      }),
      ...notes,
    ];
  });
  return (
    <section>
      <h3>{t('Your own words')}</h3>
      <small>{t('A text file in any alphabet, one word a line. It stays on this device.')}</small>
      {words && <p className="file-name">{words.name}</p>}
      <SelectField
        label={t('Alphabet')}
        help={t('Which letters count as the same, as in the games of that language.')}
        value={alphabet ?? ''}
        choices={[
          ['', language ? t('That of the game') : t('Each letter as written')],
          ...ALPHABET_NAMES.map((name) => [name, formatMessage(ALPHABETS[name].label)] as const),
        ]}
        onChange={(name) => choose(name || undefined)}
      />
      <div className="actions">
        <FileButton label={t('Import a word file')} onPick={start} />
        {words && (
          <Button
            label={t('Remove')}
            aria-label={t('Remove the word file')}
            onClick={() => profile.changeFile('words', undefined)}
          />
        )}
      </div>
      {report}
    </section>
  );
}

interface SettingsDialogProps {
  session: GameSession;
  /** The id of the section to start at. */
  section?: string;
  onClose: () => void;
}

export default function SettingsDialog({ session, section, onClose }: SettingsDialogProps): ReactNode {
  const { settings } = useProfile();
  const { setup, notice } = useGameState(session);
  const { language } = useWording();
  const [olderNotice] = useState(notice);
  useEffect(() => void session.open(), [session]);
  useEffect(() => document.getElementById(section ?? '')?.scrollIntoView(), [section]);
  return (
    <Dialog title={t('Settings')} onClose={onClose}>
      <Problems />
      {/* The board, where it would be said, is behind this dialog. */}
      {notice && notice !== olderNotice && (
        <p className="problems" role="status">
          <span>{explain(notice)}</span>
        </p>
      )}
      <GameSettings setup={setup} onChange={(change) => session.changeOptions(change)} />
      <section>
        <SelectField
          label={t('Language')}
          value={language}
          choices={LANGUAGE_CODES.map((code) => [code, LANGUAGES[code].name] as const)}
          onChange={(code) => profile.chooseLanguage(code)}
        />
        <CheckField
          label={t('Hints only (spoiler-free)')}
          help={t('The solver shows nothing until you ask, and then one hint at a time.')}
          value={settings.spoilerFree}
          onChange={(spoilerFree) => profile.changeSettings({ spoilerFree })}
        />
        <CheckField
          {...detailsWording()}
          value={settings.showsDetails}
          onChange={(showsDetails) => profile.changeSettings({ showsDetails })}
        />
        <SegmentedField
          label={t('Theme')}
          choices={[
            ['system', t('Auto')],
            ['light', t('Light')],
            ['dark', t('Dark')],
            ['contrast', t('Contrast')],
          ]}
          value={settings.theme}
          onChange={(theme) => profile.changeSettings({ theme })}
        />
      </section>
      <PastSettings session={session} isWanted={section === 'past-answers'} />
      <WordFileSettings session={session} />
    </Dialog>
  );
}
