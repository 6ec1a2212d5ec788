import type { Setup } from '../../game/setup.ts';
import { chatTextOf } from './chat-file.ts';
import { parseChat, type Chat } from './chat.ts';
import { standingsOf, type Standings } from './standings.ts';

export type RankedChat = Chat & Pick<Standings, 'leaderboard'>;

/** The results and the leaderboard of a chat, given as its text or as the bytes of its file. */
export function readChat(chat: string | Uint8Array, setup: Setup): RankedChat {
  const parsed = parseChat(typeof chat === 'string' ? chat : chatTextOf('The chat', chat), setup);
  return { ...parsed, leaderboard: standingsOf(parsed.results).leaderboard };
}
