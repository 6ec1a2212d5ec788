import { badFeedback, countOf, groupDigits, quote, tooLarge, unlessBad } from '../../base/index.ts';
import { namedGameOf } from '../../game/game.ts';
import { tidyTyping } from '../../game/notation/notations.ts';
import { withUsualHeadings } from '../../game/notation/other-games.ts';
import { gridOf, HEADING, headingIn, parseShare } from '../../game/notation/share.ts';
import { DEFAULT_SETUP } from '../../game/setup.ts';
import { isWin, PLAIN_ALPHABET, type Feedback } from '../../rules/index.ts';
import { speakersIn } from './speakers.ts';

/** One person's result for one puzzle. */
export interface ChatResult {
  readonly name: string;
  /** It is missing for squares that came without their heading. */
  readonly puzzle?: number;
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

const MAX_CHAT = 5_000_000;
const MAX_PEOPLE = 500;
const LONGEST_LINE = 400;
const LINES_A_RESULT = 20;
const UNNAMED = 'Unnamed';
/** A reaction or a reply repeats somebody else's result. */
const QUOTED = /(?:(?:Loved|Liked|Disliked|Laughed at|Emphasi[sz]ed|Questioned|Reacted .* to) [“"]|^> ?)$/u;

const isResult = (line: string): boolean => line.search(HEADING) >= 0;

function resultIn(message: string, name: string): ChatResult | undefined {
  const heading = headingIn(message);
  const shared = unlessBad(() => parseShare(message, PLAIN_ALPHABET));
  const grid = shared?.rows[0].feedback.length === 1 ? gridOf(shared) : undefined;
  const isWon = grid !== undefined && isWin(grid.at(-1)!);
  if (!heading) return grid && { name, won: isWon, guesses: grid.length + Number(!isWon), hard: false, grid };
  const { puzzle, hard, limit, taken } = heading;
  if (taken !== undefined && (taken < 1 || taken > limit)) return undefined;
  const won = taken !== undefined;
  const agrees = grid?.length === (taken ?? limit) && isWon === won;
  return { name, puzzle, won, guesses: taken ?? limit + 1, hard, grid: agrees ? grid : undefined };
}

function resultsIn(lines: readonly string[]): (ChatResult | undefined)[] {
  const speakers = speakersIn(lines, isResult);
  let name = UNNAMED;
  return lines.flatMap((line, i) => {
    name = speakers[i]?.replace(/\s+/g, ' ').trim() || name;
    const start = line.search(HEADING);
    if (start < 0 || QUOTED.test(line.slice(0, start))) return [];
    const below = lines.slice(i + 1, i + LINES_A_RESULT);
    const end = below.findIndex((each, j) => isResult(each) || speakers[i + 1 + j] !== undefined);
    return [resultIn([line.slice(start), ...below.slice(0, end < 0 ? undefined : end)].join('\n'), name)];
  });
}

/** Finds the results in a copied or exported chat. If a person has two for one puzzle, the first counts. */
export function parseChat(text: string, setup = DEFAULT_SETUP): Chat {
  if (text.length > MAX_CHAT)
    throw tooLarge(`That is too long for a chat (over ${groupDigits(MAX_CHAT)} characters).`);
  const game = namedGameOf(setup.game);
  const lines = withUsualHeadings(game, tidyTyping(text))
    .split(/\r\n?|[\n\u2028]/)
    .map((line) => line.trim().slice(0, LONGEST_LINE));
  const found = lines.some(isResult) ? resultsIn(lines) : [resultIn(text, UNNAMED)];
  const results = new Map<string, ChatResult>();
  const repeats: ChatResult[] = [];
  const unnamed = new Map<number | undefined, number>();
  for (const each of found) {
    if (!each) continue;
    // Nothing shows that two unnamed results are by the same person, so each gets a name of its own.
    const nth = each.name === UNNAMED ? (unnamed.get(each.puzzle) ?? 0) + 1 : 0;
    if (nth > 0) unnamed.set(each.puzzle, nth);
    const name = nth > 1 ? `${UNNAMED} ${nth}` : each.name;
    const key = `${each.puzzle} ${name}`;
    if (results.has(key)) repeats.push(each);
    else results.set(key, { ...each, name });
  }
  if (results.size === 0)
    throw badFeedback(
      `There are no results in that text. Each starts with a line such as "${game.title ? game.label : 'Wordle'} 1,234 4/6".`,
    );
  if (new Set([...results.values()].map(({ name }) => name)).size > MAX_PEOPLE)
    throw tooLarge(`That chat has results of more than ${MAX_PEOPLE} people.`);
  const impossible = found.length - results.size - repeats.length;
  const notes = [
    repeats.length > 0 &&
      `Skipped ${countOf(repeats.length, 'second result')} for the same puzzle, such as one by ${quote(repeats[0].name)}.`,
    impossible > 0 && `Skipped ${countOf(impossible, 'result')} with a score that cannot be.`,
  ];
  return { results: [...results.values()], notes: notes.filter((note) => note !== false) };
}
