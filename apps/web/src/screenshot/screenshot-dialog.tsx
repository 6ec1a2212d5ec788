import type { PicturedGame, Reading } from '@wordle-solver/core/client';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { solverSession } from '../session/game-session.ts';
import { Dialog } from '../ui/dialog.tsx';
import { ErrorText, Working } from '../ui/messages.tsx';
import { whyUnread } from '../ui/remedies.ts';
import { PictureButton } from './picture-button.tsx';
import { readPicture } from './read-picture.ts';
import { RowsToCheck } from './rows-to-check.tsx';

interface Props {
  readonly file: File;
  readonly onPick: (file: File) => void;
  /** With the game, if the visitor took it. */
  readonly onClose: (game?: PicturedGame) => void;
}

export default function ScreenshotDialog({ file, onPick, onClose }: Props): ReactNode {
  const [outcome, setOutcome] = useState<{ file: File; reading?: Reading; problem?: string }>();
  const { reading, problem } = outcome?.file === file ? outcome : {};
  // It is handed on only once the dialog has left the Back button, since it changes the address.
  const taken = useRef<PicturedGame>(undefined);
  useEffect(() => {
    let isCurrent = true;
    readPicture(file, solverSession.getState().setup).then(
      (reading) => isCurrent && setOutcome({ file, reading }),
      (error) => isCurrent && setOutcome({ file, problem: whyUnread(file.name, error) }),
    );
    return () => void (isCurrent = false);
  }, [file]);
  return (
    <Dialog title="Your screenshot" onClose={() => onClose(taken.current)}>
      {reading ? (
        <RowsToCheck reading={reading} onTake={(game) => (taken.current = game)} />
      ) : problem ? (
        <section>
          <ErrorText>{problem}</ErrorText>
          <PictureButton className="button primary" label="Choose another" onPick={onPick} />
        </section>
      ) : (
        <section>
          <Working>Reading it on this device…</Working>
        </section>
      )}
    </Dialog>
  );
}
