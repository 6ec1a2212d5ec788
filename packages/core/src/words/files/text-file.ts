import { badFile, InputError, t, tooLarge } from '../../base/index.ts';

export const MAX_FILE_BYTES = 20_000_000;

export function checkFileSize(name: string, bytes: number): void {
  if (bytes > MAX_FILE_BYTES)
    throw tooLarge(t('{name} is larger than the limit of {most} MB.', { name, most: MAX_FILE_BYTES / 1e6 }));
}

export function decodeText(name: string, bytes: Uint8Array): string {
  checkFileSize(name, bytes.length);
  const notText = (): InputError =>
    badFile(
      t('{name} is not text in UTF-8. Save it as UTF-8 plain text or "CSV UTF-8" and try again.', { name }),
    );
  if (bytes.includes(0)) throw notText();
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw notText();
  }
}

export function parseJson(name: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw badFile(t('{name} starts like JSON but is not valid JSON. It may have been cut short.', { name }));
  }
}
