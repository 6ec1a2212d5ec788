// The past answers on this device: the host's, and the visitor's own on top of them.
import { t, unlessBad } from '@wordle-solver/core/base';
import { formatRecord, mergePast, RECORD_FORMAT, type PastAnswers } from '@wordle-solver/core/client';
import { HOSTED_PAST_FILE, pathTo } from './deployment.ts';
import { loadFile, saveFile, type UserFile } from './stored-files.ts';

const TIMEOUT_MS = 3000;

export const recordIn = ({ name, bytes }: UserFile): PastAnswers =>
  RECORD_FORMAT.parse(name, new TextDecoder().decode(bytes));

export const ownPastFile = (past: PastAnswers): UserFile => ({
  name: t('Your past answers'),
  bytes: new TextEncoder().encode(formatRecord(past)),
});

export function joinPast(own: UserFile | undefined, hosted: UserFile | undefined): UserFile | undefined {
  if (!own || !hosted) return own ?? hosted;
  // An unreadable list is passed on as it is, so that the engine says what is wrong with it.
  return unlessBad(() => ownPastFile(mergePast(recordIn(hosted), recordIn(own)))) ?? own;
}

/** The host's past answers, or else the last good copy of them. */
export async function downloadPast(report: (problem: string) => void): Promise<UserFile | undefined> {
  try {
    const response = await fetch(pathTo(HOSTED_PAST_FILE), { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const file = { name: t('This site’s past answers'), bytes: new Uint8Array(await response.arrayBuffer()) };
    recordIn(file);
    await saveFile('hostedPast', file);
    return file;
  } catch {
    const kept = await loadFile('hostedPast', report);
    if (!kept)
      report(
        t('The past answers could not be downloaded, so the solver does without them. Reload to try again.'),
      );
    return kept;
  }
}
