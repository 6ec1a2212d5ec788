import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { badFile, InputError, t } from '../../base/index.ts';
import type { Setup } from '../../game/setup.ts';
import { checkFileSize, decodeText, MAX_FILE_BYTES } from '../../words/files/text-file.ts';
import { parseChat, type Chat } from './chat.ts';
import { standingsOf, type Standings } from './standings.ts';

const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] < 0x10;

/** macOS adds a hidden copy of each file's attributes to a zip. */
const isText = (name: string): boolean => /\.txt$/i.test(name) && !/(^|\/)\./.test(name);

/** A slice of this size unpacks to 17 MB at most. */
const SLICE_BYTES = 16_384;

/** The name of the chat in WhatsApp's zip: its one text file, or else the one that WhatsApp named. */
function chatIn(name: string, zip: Uint8Array): string {
  const names: string[] = [];
  unzipSync(zip, { filter: (entry) => names.push(entry.name) < 0 });
  const texts = names.filter(isText);
  const [chat, rival] = texts.length > 1 ? texts.filter((each) => /_chat|whatsapp/i.test(each)) : texts;
  if (!chat || rival)
    throw badFile(t('{name} does not hold one chat. Unpack it, and open the chat’s own file.', { name }));
  return chat;
}

/** Unpacks in slices, so that it stops at the size limit whatever size the zip claims. */
function unpackChat(name: string, zip: Uint8Array): Uint8Array {
  const chat = chatIn(name, zip);
  const unpacked = new Uint8Array(MAX_FILE_BYTES);
  let size = 0;
  const reader = new Unzip((file) => {
    file.ondata = (error, chunk) => {
      if (error) throw error;
      checkFileSize(t('The chat in {name}', { name }), size + chunk.length);
      unpacked.set(chunk, size);
      size += chunk.length;
    };
    if (file.name === chat) file.start();
  });
  reader.register(UnzipInflate);
  for (let at = 0; at < zip.length; at += SLICE_BYTES)
    reader.push(zip.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= zip.length);
  return unpacked.subarray(0, size);
}

/** The text of a chat's file, which may be the zip that WhatsApp exports. */
export function chatTextOf(name: string, bytes: Uint8Array): string {
  if (!isZip(bytes)) return decodeText(name, bytes);
  try {
    return decodeText(t('The chat in {name}', { name }), unpackChat(name, bytes));
  } catch (error) {
    throw error instanceof InputError
      ? error
      : badFile(t('{name} is a zip file that is damaged or cut short.', { name }));
  }
}

export type RankedChat = Chat & Pick<Standings, 'leaderboard'>;

/** The results and the leaderboard of a chat, given as its text or as the bytes of its file. */
export function readChat(chat: string | Uint8Array, setup: Setup): RankedChat {
  const parsed = parseChat(typeof chat === 'string' ? chat : chatTextOf('The chat', chat), setup);
  return { ...parsed, leaderboard: standingsOf(parsed.results).leaderboard };
}
