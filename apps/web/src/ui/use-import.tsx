import { checkFileSize, describeFileNote, type FileNote } from '@wordle-solver/core/client';
import { useState, type ReactNode } from 'react';
import type { UserFile } from '../session/stored-files.ts';
import { ErrorText, Working } from './messages.tsx';
import { whyUnread } from './remedies.ts';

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
