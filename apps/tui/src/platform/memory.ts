// Refuses a picture or a chat that could not be read within the cap on memory. The costs are measured worst cases.
import { groupDigits, tooLarge } from '@wordle-solver/core/base';
import type { PictureHeader, PictureType } from '@wordle-solver/core/features/screenshot';

export const USUAL_MEGABYTES = 512;
/** What a command needs besides its input. */
const RESERVED_MEGABYTES = 100;

/** A decoder holds several copies of the pixels. A progressive JPEG that is stored on its side needs the most. */
const BYTES_A_PIXEL: Readonly<Record<PictureType, number>> = { png: 12, jpeg: 19, webp: 14 };
const COPIES_OF_FILE = 4;

const CHARACTERS_A_MEGABYTE = 12_500;
const LINES_A_MEGABYTE = 1000;

function checkFits(name: string, count: number, most: number, noun: string, megabytes: number): void {
  if (count <= most) return;
  const problem = `${name} has over ${groupDigits(Math.floor(most))} ${noun}`;
  throw tooLarge(`${problem}, too many for ${megabytes} MB of memory. Give less, or raise --memory.`);
}

export function checkPictureFits(
  name: string,
  { type, width, height }: PictureHeader,
  fileBytes: number,
  megabytes = USUAL_MEGABYTES,
): void {
  const spare = (megabytes - RESERVED_MEGABYTES) * 1e6 - COPIES_OF_FILE * fileBytes;
  checkFits(name, width * height, spare / BYTES_A_PIXEL[type], 'pixels', megabytes);
}

export function checkChatFits(text: string, megabytes = USUAL_MEGABYTES): void {
  const spare = megabytes - RESERVED_MEGABYTES;
  checkFits('The chat', text.length, spare * CHARACTERS_A_MEGABYTE, 'characters', megabytes);
  const lines = text.match(/\r\n?|[\n\u2028{[]/g)?.length ?? 0;
  checkFits('The chat', lines, spare * LINES_A_MEGABYTE, 'lines and opening brackets', megabytes);
}
