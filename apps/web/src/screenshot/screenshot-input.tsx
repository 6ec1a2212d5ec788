import { namedGameOf, type PicturedGame } from '@wordle-solver/core/client';
import { ImageUp } from 'lucide-react';
import { lazy, Suspense, useEffect, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { pathTo } from '../session/deployment.ts';
import { solverSession } from '../session/game-session.ts';
import { useGameState } from '../session/hooks.ts';
import { PictureButton } from '../ui/files.tsx';
import { SHARE_TARGET, takeSharedPicture } from '../workers/shared-picture.ts';

const ScreenshotDialog = lazy(() => import('./screenshot-dialog.tsx'));

interface Props {
  readonly className: string;
  readonly onGame: (game: PicturedGame) => void;
}

/** Takes a picture that is pasted, dropped anywhere or shared, and offers a button where the game can be read. */
export function ScreenshotInput({ className, onGame }: Props): ReactNode {
  const [file, setFile] = useState<File>();
  // The reader knows Wordle's colours alone.
  const hasOwnColors = namedGameOf(useGameState(solverSession).setup.game).squares !== undefined;
  useEffect(() => {
    const listening = new AbortController();
    const take = (event: Event, data: DataTransfer | null): void => {
      if (!data?.types.includes('Files')) return;
      event.preventDefault();
      if (data.files.length > 0) setFile(data.files[0]);
    };
    document.addEventListener('paste', (event) => take(event, event.clipboardData), listening);
    for (const name of ['dragover', 'drop'] as const)
      document.addEventListener(name, (event) => take(event, event.dataTransfer), listening);
    // Where storage is blocked, nothing can have been shared.
    takeSharedPicture(pathTo(SHARE_TARGET)).then(
      (shared) => shared && setFile(shared),
      () => undefined,
    );
    return () => listening.abort();
  }, []);
  return (
    <>
      {!hasOwnColors && (
        <PictureButton
          className={className}
          onPick={setFile}
          label={
            <>
              <ImageUp />
              <span>Screenshot</span>
            </>
          }
        />
      )}
      {/* Inside a form, its buttons would submit that. */}
      {file &&
        createPortal(
          <Suspense>
            <ScreenshotDialog
              file={file}
              onPick={setFile}
              onClose={(game) => {
                setFile(undefined);
                if (game) onGame(game);
              }}
            />
          </Suspense>,
          document.body,
        )}
    </>
  );
}
