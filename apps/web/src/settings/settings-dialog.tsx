import { useEffect, useState, type ReactNode } from 'react';
import type { GameSession } from '../session/game-session.ts';
import { useGameState, useProfile } from '../session/hooks.ts';
import { profile } from '../session/profile.ts';
import { Dialog } from '../ui/dialog.tsx';
import { CheckField, SegmentedField } from '../ui/fields.tsx';
import { Problems } from '../ui/problems.tsx';
import { explain } from '../ui/remedies.ts';
import { GameSettings } from './game-settings.tsx';
import { PastSettings } from './past-settings.tsx';
import { WordFileSettings } from './word-file-settings.tsx';

const THEME_CHOICES = [
  ['system', 'Auto'],
  ['light', 'Light'],
  ['dark', 'Dark'],
  ['contrast', 'Contrast'],
] as const;

export default function SettingsDialog({
  session,
  onClose,
}: {
  readonly session: GameSession;
  readonly onClose: () => void;
}): ReactNode {
  const { settings } = useProfile();
  const { setup, notice } = useGameState(session);
  const [olderNotice] = useState(notice);
  useEffect(() => void session.open(), [session]);
  return (
    <Dialog title="Settings" onClose={onClose}>
      <Problems />
      {/* The board, where it would be said, is behind this dialog. */}
      {notice && notice !== olderNotice && (
        <p className="problems" role="status">
          <span>{explain(notice)}</span>
        </p>
      )}
      <GameSettings setup={setup} onChange={(change) => session.changeOptions(change)} />
      <section>
        <CheckField
          label="Hints only (spoiler-free)"
          help="The solver shows nothing until you ask, and then one hint at a time."
          value={settings.spoilerFree}
          onChange={(spoilerFree) => profile.changeSettings({ spoilerFree })}
        />
        <SegmentedField
          label="Theme"
          choices={THEME_CHOICES}
          value={settings.theme}
          onChange={(theme) => profile.changeSettings({ theme })}
        />
      </section>
      <PastSettings session={session} />
      <WordFileSettings session={session} />
    </Dialog>
  );
}
