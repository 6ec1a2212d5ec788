// Picking, importing and saving files.
import { checkFileSize, describeFileNote, PICTURE_TYPES, type FileNote } from '@wordle-solver/core/client';
import { useState, type ComponentProps, type ReactNode } from 'react';
import type { UserFile } from '../session/stored-files.ts';
import { ErrorText, whyUnread, Working } from './messages.tsx';

export function FileButton({
  label,
  className = 'button',
  accept,
  onPick,
}: {
  readonly label: ReactNode;
  readonly className?: string;
  readonly accept?: string;
  readonly onPick: (file: File) => void;
}): ReactNode {
  return (
    <label className={className}>
      {label}
      <input
        type="file"
        accept={accept}
        className="visually-hidden"
        onChange={({ target }) => {
          const file = target.files?.item(0);
          // Cleared, so that the same file can be picked again once it is mended.
          target.value = '';
          if (file) onPick(file);
        }}
      />
    </label>
  );
}

/** Naming the types makes a phone offer its photos, and convert any of another type. */
export const PictureButton = (props: ComponentProps<typeof FileButton>): ReactNode => (
  <FileButton {...props} accept={PICTURE_TYPES.map((type) => `image/${type}`).join()} />
);

interface Importer {
  readonly start: (file: File) => Promise<void>;
  /** How the last import went. */
  readonly report: ReactNode;
}

/** @param take Uses the file, and gives any remarks on it. */
export function useImport(take: (file: UserFile) => Promise<readonly (string | FileNote)[]>): Importer {
  const [report, setReport] = useState<ReactNode>();
  const start = async (file: File): Promise<void> => {
    setReport(<Working>Reading…</Working>);
    try {
      checkFileSize(file.name, file.size);
      const notes = await take({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
      setReport(
        notes
          .map((note) => (typeof note === 'string' ? note : describeFileNote(note)))
          .map((note) => (
            <small key={note} role="status">
              {note}
            </small>
          )),
      );
    } catch (error) {
      setReport(<ErrorText>{whyUnread(file.name, error)}</ErrorText>);
    }
  };
  return { start, report };
}

export function download(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
}
