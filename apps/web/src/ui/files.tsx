// Picking, importing and saving files.
import { t } from '@wordle-solver/core/base';
import { checkFileSize, describeFileNote, type FileNote } from '@wordle-solver/core/client';
import { PICTURE_TYPES } from '@wordle-solver/core/features/screenshot';
import type { LucideIcon } from 'lucide-react';
import { useState, type ChangeEvent, type ReactNode } from 'react';
import type { UserFile } from '../session/stored-files.ts';
import { ErrorText, whyUnread, Working } from './messages.tsx';

interface FileButtonProps {
  label: string;
  icon?: LucideIcon;
  className?: string;
  accept?: string;
  onPick: (file: File) => void;
}

export function FileButton({ label, icon: Icon, className, accept, onPick }: FileButtonProps): ReactNode {
  const pick = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    const file = target.files?.item(0);
    // The input is cleared, so that the same file can be picked again after it has been corrected.
    target.value = '';
    if (file) onPick(file);
  };
  return (
    <label className={className ?? 'button'}>
      {Icon && <Icon />}
      <span>{label}</span>
      <input type="file" accept={accept} className="visually-hidden" onChange={pick} />
    </label>
  );
}

/** Naming the types makes a phone offer its photos, and convert any of another type. */
export const PictureButton = (props: FileButtonProps): ReactNode => (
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
    setReport(<Working>{t('Reading…')}</Working>);
    try {
      checkFileSize(file.name, file.size);
      const notes = await take({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
      const texts = notes.map((note) => (typeof note === 'string' ? note : describeFileNote(note)));
      setReport(texts.length > 0 && <small role="status">{texts.join(' ')}</small>);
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
