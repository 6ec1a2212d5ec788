import { t } from '@wordle-solver/core/base';
import type { ScreenshotGame } from '@wordle-solver/core/features/screenshot';
import { namedGameOf } from '@wordle-solver/core/game';
import { ImageUp } from 'lucide-react';
import { lazy, Suspense, useEffect, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { pathTo } from '../session/deployment.ts';
import { solverSession } from '../session/game-session.ts';
import { useDocumentEvent, useGameState } from '../session/hooks.ts';
import { profile } from '../session/profile.ts';
import { PictureButton } from '../ui/files.tsx';
import { SHARE_TARGET, takeSharedPicture } from '../workers/shared-picture.ts';

const ScreenshotDialog = lazy(() => import('./screenshot-dialog.tsx'));

interface Props {
  className: string;
  onGame: (game: ScreenshotGame) => void;
}

/** Takes a picture that is pasted, dropped anywhere or shared, and offers a button where the game can be read. */
export function ScreenshotInput({ className, onGame }: Props): ReactNode {
  const [file, setFile] = useState<File>();
  // The reader knows Wordle's colours alone.
  const hasOwnColors = namedGameOf(useGameState(solverSession).setup.game).squares !== undefined;
  const take = (event: Event, data: DataTransfer | null): void => {
    if (!data?.types.includes('Files')) return;
    event.preventDefault();
    if (data.files.length > 0) setFile(data.files[0]);
  };
  useDocumentEvent('paste', (event) => take(event, event.clipboardData));
  useDocumentEvent('dragover', (event) => take(event, event.dataTransfer));
  useDocumentEvent('drop', (event) => take(event, event.dataTransfer));
  useEffect(() => {
    // Where storage is blocked, nothing can have been shared.
    const shared = profile
      .load()
      .then(() => takeSharedPicture(pathTo(SHARE_TARGET)))
      .catch(() => undefined);
    void shared.then((picture) =>
      picture?.size === 0
        ? profile.report(t('The share brought no picture. Save the screenshot, and open it with Screenshot.'))
        : picture && setFile(new File([picture], t('The shared file'))),
    );
  }, []);
  const close = (game?: ScreenshotGame): void => {
    setFile(undefined);
    if (game) onGame(game);
  };
  const dialog = file && <ScreenshotDialog file={file} onPick={setFile} onClose={close} />;
  return (
    <>
      {!hasOwnColors && (
        <PictureButton className={className} icon={ImageUp} label={t('Screenshot')} onPick={setFile} />
      )}
      {/* Inside a form, the dialog's buttons would submit that form. */}
      {dialog && createPortal(<Suspense>{dialog}</Suspense>, document.body)}
    </>
  );
}
