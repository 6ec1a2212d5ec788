// Reads any file that is imported into the diary.
import {
  badFile,
  findDate,
  formatList,
  groupedBy,
  InputError,
  isIsoDate,
  quote,
  t,
  unlessBad,
  type DateOrder,
  type IsoDate,
} from '../../base/index.ts';
import { headingsIn } from '../../game/notation/headings.ts';
import { tidyTyping } from '../../game/notation/notations.ts';
import { dateOfShared } from '../../game/notation/share.ts';
import { DEFAULT_SETUP } from '../../game/setup.ts';
import { isJson, readJson } from '../../words/files/json-table.ts';
import { emptyFileError, type FileNote } from '../../words/files/notes.ts';
import { Skipped } from '../../words/files/table.ts';
import { chatTextOf } from '../group/chat-file.ts';
import { parseChat } from '../group/chat.ts';
import { gameIn, readTable, type DiaryFile } from './diary-table.ts';
import type { DiaryGame } from './diary.ts';
import { DIARY_FORMAT } from './diary.ts';
import { newspaperGamesIn, newspaperTotalsIn } from './newspaper.ts';
import { hasTotals, parseTotals } from './totals.ts';

function readJsonFile(name: string, text: string, date: IsoDate): DiaryFile {
  const json = readJson(name, text) as object;
  if ('games' in json && 'version' in json) return { ...DIARY_FORMAT.read(name, json), notes: [] };
  const skipped = new Skipped(name, 'item');
  const games = newspaperGamesIn(json).flatMap((fields, i) => {
    const game = isIsoDate(fields.date!) && unlessBad(() => gameIn(fields, fields.date!));
    if (game && game !== 'unclear') return [game];
    skipped.add({ line: i + 1, cells: [fields.date!, fields.result!] });
    return [];
  });
  const totals = newspaperTotalsIn(json, date);
  if (games.length > 0 || totals) return { games, totals, notes: skipped.notes };
  throw emptyFileError(
    t('{name} is JSON, but not an exported diary, nor the newspaper’s totals or finished games.', { name }),
    skipped.notes,
  );
}

/** The results of one person, in a chat or in a text of nothing but their shared results. */
function readShared(name: string, text: string, player?: string): DiaryFile {
  const { results, notes } = parseChat(text);
  const names = [...new Set(results.filter(({ unranked }) => !unranked).map((each) => each.name))];
  const chosen =
    player === undefined ? names : names.filter((each) => each.toLowerCase() === player.trim().toLowerCase());
  if (names.length > 0 && chosen.length !== 1)
    throw new InputError(
      'ambiguous',
      t('{name} has results of {players}.', { name, players: formatList(names.map(quote)) }),
      { reason: 'several-players', names },
    );
  const own = results.filter((each) => chosen.length === 0 || each.name === chosen[0]);
  const days = groupedBy(own, ({ puzzle }) => `${puzzle}`);
  const games = own.flatMap((result): DiaryGame[] => {
    const { puzzle, won, guesses, hard } = result;
    const date = dateOfShared(result);
    const isUndisputed = days.get(`${puzzle}`)!.every((each) => each.guesses === guesses);
    if (!date || !isUndisputed || (won ? guesses > 6 : guesses !== 7)) return [];
    const mode = hard ? 'hard' : 'normal';
    return [{ date, guesses: [], taken: won ? guesses : undefined, answers: [], mode, limit: 6 }];
  });
  // Where nobody is named, that no sender is certain is no news.
  const remarks =
    chosen.length > 0
      ? [t('These are the results of {player}.', { player: quote(chosen[0]) }), ...notes]
      : [];
  if (games.length < own.length)
    remarks.push(
      t(
        'Skipped {count, plural, one {# result} other {# results}} with no known day, or with two different scores for one day.',
        { count: own.length - games.length },
      ),
    );
  return { games, notes: remarks.map((remark) => ({ code: 'remark', file: name, text: remark })) };
}

export interface ImportOptions {
  readonly today: IsoDate;
  readonly dateOrder?: DateOrder;
  /** The last day that totals cover, if they do not say. By default that is today. */
  readonly date?: IsoDate;
  /** Whose results to take from a chat. */
  readonly player?: string;
}

function readGames(
  name: string,
  text: string,
  { today, date = today, dateOrder, player }: ImportOptions,
): DiaryFile {
  const { game } = DEFAULT_SETUP;
  if (headingsIn(tidyTyping(text), game).some(({ solvedAt }) => solvedAt))
    return readShared(name, text, player);
  if (isJson(text)) return readJsonFile(name, text, date);
  if (hasTotals(text) && !findDate(text)) return { games: [], totals: parseTotals(text, date), notes: [] };
  return readTable(name, text, dateOrder);
}

/** Reads an exported diary, or a record that was kept elsewhere. It leaves out the games dated after today. */
export function parseDiaryFile(name: string, bytes: Uint8Array, options: ImportOptions): DiaryFile {
  const { games: all, totals, notes } = readGames(name, chatTextOf(name, bytes), options);
  const { today } = options;
  if (totals && totals.date > today)
    throw badFile(t('The totals are of {date}, which is still to come.', { date: totals.date }));
  const dates = all.map(({ date }) => date).filter((date) => date > today);
  if (dates.length === 0) return { games: all, totals, notes };
  const more: FileNote[] = [...notes, { code: 'future-games', file: name, dates }];
  if (dates.length === all.length) throw emptyFileError(t('{name} has no games to add.', { name }), more);
  return { games: all.filter(({ date }) => date <= today), totals, notes: more };
}
