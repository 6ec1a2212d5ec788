import { t } from '@wordle-solver/core/base';
import { checkFileSize } from '@wordle-solver/core/client';
import {
  damagedPicture,
  pictureHeaderOf,
  type Pixels,
  type Reading,
  type ScreenshotGame,
} from '@wordle-solver/core/features/screenshot';
import type { Setup } from '@wordle-solver/core/game';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { askOwnEngine } from '../session/engine-worker.ts';
import { solverSession } from '../session/game-session.ts';
import { profile } from '../session/profile.ts';
import { Dialog } from '../ui/dialog.tsx';
import { PictureButton } from '../ui/files.tsx';
import { ErrorText, whyUnread, Working } from '../ui/messages.tsx';
import { RowsToCheck } from './rows-to-check.tsx';

/** Safari draws nothing on a larger canvas. */
const MAX_CANVAS_PIXELS = 16_000_000;

async function decode(file: File): Promise<Pixels> {
  checkFileSize(file.name, file.size);
  // Reading the header refuses a file of another type, and a picture too large to decode.
  pictureHeaderOf(file.name, new Uint8Array(await file.arrayBuffer()));
  const bitmap = await createImageBitmap(file).catch(() => {
    throw damagedPicture(file.name);
  });
  const scale = Math.min(1, Math.sqrt(MAX_CANVAS_PIXELS / (bitmap.width * bitmap.height)));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}

async function readPicture(file: File, setup: Setup): Promise<Reading> {
  const pixels = await decode(file);
  const { words } = profile.getState();
  return askOwnEngine(
    { kind: 'inspectPicture', setup: { ...setup, past: undefined }, pixels },
    words ? [words] : [],
  );
}

interface Props {
  file: File;
  onPick: (file: File) => void;
  /** With the game, if the visitor took it. */
  onClose: (game?: ScreenshotGame) => void;
}

export default function ScreenshotDialog({ file, onPick, onClose }: Props): ReactNode {
  const [outcome, setOutcome] = useState<{ file: File; reading?: Reading; problem?: string }>();
  const { reading, problem } = outcome?.file === file ? outcome : {};
  // The game changes the address, so it is passed on only after the dialog has removed its history entry.
  const taken = useRef<ScreenshotGame>(undefined);
  useEffect(() => {
    let isCurrent = true;
    readPicture(file, solverSession.getState().setup).then(
      (reading) => isCurrent && setOutcome({ file, reading }),
      (error) => isCurrent && setOutcome({ file, problem: whyUnread(file.name, error) }),
    );
    return () => void (isCurrent = false);
  }, [file]);
  return (
    <Dialog title={t('Your screenshot')} onClose={() => onClose(taken.current)}>
      {reading ? (
        <RowsToCheck file={file} reading={reading} onTake={(game) => (taken.current = game)} />
      ) : problem ? (
        <section>
          <ErrorText>{problem}</ErrorText>
          <PictureButton className="button primary" label={t('Choose another')} onPick={onPick} />
        </section>
      ) : (
        <section>
          <Working>{t('Reading it on this device…')}</Working>
        </section>
      )}
    </Dialog>
  );
}
