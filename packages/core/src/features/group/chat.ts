// Finds the results of one game in a chat's messages.

import {
  badFeedback,
  compact,
  DATE_ORDERS,
  findDate,
  formatList,
  getOrInsert,
  InputError,
  numberOfPuzzle,
  paragraph,
  quote,
  t,
  tooLarge,
  unlessBad,
} from '../../base/index.ts';
import { namedGameOf, type Game } from '../../game/game.ts';
import { GAMES, GAME_NAMES } from '../../game/games.ts';
import {
  editionIn,
  gamesHeadedIn,
  headingsIn,
  solvedRowsIn,
  type Heading,
} from '../../game/notation/headings.ts';
import { parseSquares } from '../../game/notation/share.ts';
import { blocksIn } from '../../game/notation/square-blocks.ts';
import { DEFAULT_SETUP } from '../../game/setup.ts';
import { gameLabel } from '../../game/wording.ts';
import { guessLimitOf, isWin, type Feedback } from '../../rules/index.ts';
import { checkCount } from '../../words/files/table.ts';
import { messagesIn, type Message } from './chat-formats.ts';

/** One person's result for one puzzle. */
export interface ChatResult {
  readonly name: string;
  /** The sender is not certain, so the name is a placeholder and the result is never ranked. */
  readonly unranked?: true;
  /** It is missing where the chat does not tell it, as for squares that came without their heading. */
  readonly puzzle?: number;
  /** Tells apart the daily summaries of Discord's app whose puzzles are not known. */
  readonly summary?: number;
  readonly won: boolean;
  /** A loss counts as one past the limit. */
  readonly guesses: number;
  readonly hard: boolean;
  /** The squares, if they came too and agree with the score. */
  readonly grid?: readonly Feedback[];
}

export interface Chat {
  readonly results: readonly ChatResult[];
  readonly notes: readonly string[];
}

const describeFormats = (): string =>
  t(
    'Chats can be read from WhatsApp (text or zip), Discord (pasted, or exported as text, CSV or JSON), Telegram (pasted or JSON), Slack (pasted or JSON) and iMessage.',
  );

const MAX_CHAT = 5_000_000;
const MAX_LINES = 500_000;
const MAX_PEOPLE = 500;
const LINES_A_RESULT = 60;

/** A reaction, a reply or a forwarded message repeats somebody else's result. This matches the text before it. */
const QUOTED =
  /(?:(?:Loved|Liked|Disliked|Laughed at|Emphasi[sz]ed|Questioned|Reacted .* to) [“"]|(?:^|\n)(?:(?:>|&gt;) ?|\[Forwarded from .*\]\n.*))$/u;
/** A line of the summary that Discord's Wordle app posts on the next day, such as "👑 3/6: @Ana @Ben". */
const SUMMARY_LINE = /^(?:👑|:crown:)? ?([1-6x])\/6: (@.+)$/gimu;

type Posted = Omit<ChatResult, 'name'> & { readonly name?: string };

/** The result in a text that starts with its heading, if it has one. It returns nothing for an impossible score. */
function resultIn(text: string, game: Game, heading?: Heading): Posted | undefined {
  const shared =
    game.boards === 1 ? unlessBad(() => parseSquares(text.slice(heading?.text.length))) : undefined;
  const isWon = shared !== undefined && isWin(shared.at(-1)!);
  const limit = heading?.limit ?? guessLimitOf(game);
  const ofGrid =
    shared && (isWon ? shared.length : !heading || shared.length >= limit ? Infinity : undefined);
  const solvedAt = heading?.solvedAt ?? solvedRowsIn(text, game.boards) ?? (ofGrid ? [ofGrid] : []);
  const taken = Math.max(...solvedAt);
  if (taken < 1 || (taken > limit && taken !== Infinity)) return undefined;
  const won = taken !== Infinity;
  const rows = won ? taken : heading ? limit : shared!.length;
  const grid = shared?.length === rows && isWon === won ? shared : undefined;
  return {
    puzzle: heading?.puzzle,
    won,
    guesses: won ? taken : rows + 1,
    hard: heading?.hard ?? false,
    grid,
  };
}

function resultsIn({ sender, text }: Message, game: Game): (Posted | undefined)[] {
  const headings = headingsIn(text, game);
  return headings.flatMap((heading, i) => {
    if (QUOTED.test(text.slice(Math.max(0, heading.start - 200), heading.start))) return [];
    const lines = text.slice(heading.start, headings.at(i + 1)?.start).split('\n', LINES_A_RESULT);
    const result = resultIn(lines.join('\n'), game, heading);
    // A heading without any score is only a mention of the puzzle.
    return result || heading.solvedAt ? [result && { ...result, name: sender }] : [];
  });
}

/** The results in the app's summaries. A summary's puzzle is that of the day before it, if its date is clear. */
function summariesIn(messages: readonly Message[]): Posted[] {
  const summaries = messages.filter(({ text }) => text.search(SUMMARY_LINE) >= 0);
  if (summaries.length === 0) return [];
  const dates = messages.flatMap(({ stamp = '' }) => findDate(stamp) ?? []);
  const orders = DATE_ORDERS.filter((order) => dates.every((date) => date[order]));
  return summaries.flatMap(({ stamp = '', text }, summary) => {
    const [date, rival] = new Set(orders.map((order) => findDate(stamp)?.[order]));
    const day = date && !rival ? { puzzle: numberOfPuzzle(date) - 1 } : { summary };
    return [...text.matchAll(SUMMARY_LINE)].flatMap(([, score, mentions]) => {
      const names = mentions.split('@').map((name) => name.trim());
      const won = /\d/.test(score);
      return names
        .filter(Boolean)
        .map((name) => ({ name, ...day, won, guesses: won ? Number(score) : 7, hard: false }));
    });
  });
}

/** Gives each person the first spelling of their name. An export may have it in lower case where a mention has capitals. */
function nameUnifier(): (result: Posted) => Posted {
  const spellings = new Map<string, string>();
  return ({ name, ...result }) => {
    if (name === undefined) return result;
    const key = name.normalize('NFKC').toLowerCase().replace(/\.$/, '');
    return { ...result, name: getOrInsert(spellings, key, () => name) };
  };
}

/** Adds the summaries' results to those that people posted themselves, without counting any game twice. */
function withSummaries(
  posted: readonly Posted[],
  summarized: readonly Posted[],
): { all: Posted[]; unsure: number } {
  const posters = new Set(posted.map(({ name }) => name));
  const known = new Set(posted.map(({ name, puzzle }) => `${puzzle} ${name}`));
  const fresh = summarized.filter(({ name, puzzle }) => !known.has(`${puzzle} ${name}`));
  const sure = fresh.filter(({ name, puzzle }) => puzzle !== undefined || !posters.has(name));
  return { all: [...posted, ...sure], unsure: fresh.length - sure.length };
}

function noResults(text: string, game: Game): InputError {
  const others = gamesHeadedIn(text)
    .filter(({ name }) => name !== game.name)
    .map(gameLabel);
  const help =
    others.length > 0
      ? t('It has results of {games}. Choose that game to read them.', { games: formatList(others) })
      : describeFormats();
  return badFeedback(
    paragraph(t('There are no results of {game} in that text.', { game: gameLabel(game) }), help),
  );
}

/** Finds the results in a copied or exported chat. If a person has two for one puzzle, the first counts. */
export function parseChat(text: string, { game: chosen } = DEFAULT_SETUP): Chat {
  if (text.length > MAX_CHAT)
    throw tooLarge(t('That is too long for a chat (over {most, number} characters).', { most: MAX_CHAT }));
  checkCount(t('The chat'), text, '\n', MAX_LINES, 'lines');
  const game = editionIn(text, chosen);
  const isWordle = namedGameOf(game) === GAMES[GAME_NAMES[0]];
  const hasResult = (part: string): boolean =>
    headingsIn(part, game).length > 0 || (isWordle && part.search(SUMMARY_LINE) >= 0);
  const messages = messagesIn(text, hasResult);
  const isBareGrid =
    messages.length === 1 &&
    !hasResult(messages[0].text) &&
    gamesHeadedIn(text).length === 0 &&
    blocksIn(messages[0].text, true).length === 1;
  const found = isBareGrid
    ? [resultIn(messages[0].text, game)]
    : messages.flatMap((each) => resultsIn(each, game));
  const unify = nameUnifier();
  const posted = found.filter((each) => each !== undefined).map(unify);
  const { all, unsure } = withSummaries(posted, isWordle ? summariesIn(messages).map(unify) : []);
  if (all.length === 0) throw noResults(text, game);

  const results = new Map<string, ChatResult>();
  const repeats: string[] = [];
  const unnamed = new Map<number | undefined, number>();
  for (const { name: sender, ...result } of all) {
    // Nothing shows that two unnamed results are by the same person, so each gets a name of its own.
    const nth = sender ? 0 : (unnamed.get(result.puzzle) ?? 0) + 1;
    if (!sender) unnamed.set(result.puzzle, nth);
    const name = sender ?? t('Unnamed{nth, plural, =1 {} other { {nth}}}', { nth });
    const key = JSON.stringify([result.puzzle, result.summary, name, nth]);
    if (results.has(key)) repeats.push(name);
    else results.set(key, { name, ...result, ...(!sender && { unranked: true }) });
  }
  if (new Set([...results.values()].map(({ name }) => name)).size > MAX_PEOPLE)
    throw tooLarge(t('That chat has results of more than {most, number} people.', { most: MAX_PEOPLE }));

  const unranked = all.filter(({ name }) => !name).length;
  const impossible = found.length - posted.length;
  const notes = [
    game !== chosen &&
      t('These are the results of the game with {length} letters, as the chat has no others.', {
        length: game.length,
      }),
    unranked > 0 &&
      paragraph(
        t(
          '{unranked, plural, one {# result is} other {# results are}} not ranked, because the sender is not certain.',
          { unranked },
        ),
        describeFormats(),
      ),
    repeats.length > 0 &&
      t(
        'Skipped {count, plural, one {# second result} other {# second results}} for the same puzzle, such as one by {name}.',
        { count: repeats.length, name: quote(repeats[0]) },
      ),
    impossible > 0 &&
      t('Skipped {impossible, plural, one {# result} other {# results}} with a score that cannot be.', {
        impossible,
      }),
    unsure > 0 &&
      t(
        'Skipped {unsure, plural, one {# result} other {# results}} in summaries without a clear date, since the same people also posted their own.',
        { unsure },
      ),
  ];
  return { results: [...results.values()], notes: compact(notes) };
}
