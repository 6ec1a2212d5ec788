import type { Advisor } from '../analysis/advisor.ts';
import { backtest, evaluateAll, evaluateSample } from '../analysis/evaluate.ts';
import { findWords, wordsBehind } from '../analysis/find.ts';
import { chooserFor, playGame } from '../analysis/play-game.ts';
import { answerGuess } from '../analysis/practice.ts';
import { reviewGame } from '../analysis/review.ts';
import { countOf } from '../basics/format.ts';
import { InputError } from '../basics/input-error.ts';
import { usualLength } from '../dictionary/word-file.ts';
import { customList, entriesOf } from '../dictionary/word-list.ts';
import { parseQuery } from '../notation/query.ts';
import { formatRecord, summarizePast } from '../past-answers/record.ts';
import type { Position } from '../position/position.ts';
import { budgetOf, UNLIMITED } from '../position/task.ts';
import type { Budget, Task } from '../position/task.ts';
import { attemptsOn, openBoards } from '../rules/row.ts';
import type { Row } from '../rules/row.ts';
import { displayWord, parseWord } from '../rules/word.ts';
import { Files } from './files.ts';
import type { Host } from './host.ts';
import type { GameOptions } from './options.ts';
import { Players } from './players.ts';
import type { Effort, Request, RequestKind, Result, Update } from './requests.ts';
import { notesOnRows, Sitting, unconfirmedWords } from './sitting.ts';

/** Leaves room for loading and for slow machines within two seconds. */
const REVIEW_SECONDS = 1.2;
const EXACT_REVIEW_SECONDS = 60;

/** Answers requests, and owns the caches that make the next one quick. */
export class Engine {
  readonly files: Files;
  readonly players: Players;

  constructor(private readonly host: Host) {
    this.files = new Files(host);
    this.players = new Players(this.files, host);
  }

  run<K extends RequestKind>(request: Request<K>, onUpdate?: (update: Update<K>) => void): Task<Result<K>>;
  *run(request: Request, onUpdate?: (update: Update) => void): Task<Result> {
    switch (request.kind) {
      case 'survey':
        return this.sit(request).survey(request.shown);
      case 'rank':
        return yield* this.sit(request).rank(request.count, this.budget(request.effort), onUpdate);
      case 'assess': {
        const { effort, options, word } = request;
        const budget = effort === undefined || options.absurdle ? undefined : this.budget(effort);
        return yield* this.sit(request).assess(parseWord(word, options.length), budget, onUpdate);
      }
      case 'solve':
        return yield* this.solve(request);
      case 'evaluate':
        return yield* this.evaluate(request, (done, total) => onUpdate?.({ done, total }));
      case 'review':
        return yield* this.review(request);
      case 'find': {
        const { options, query, shown } = request;
        return findWords(
          this.players.playerFor({ ...options, noBook: true }).game.list,
          parseQuery(query, options.length),
          shown,
        );
      }
      case 'behind': {
        const { options, grid, answer, shown } = request;
        return wordsBehind(
          this.players.playerFor(options).game,
          grid,
          parseWord(answer, grid.at(0)?.length),
          shown,
        );
      }
      case 'move': {
        const { options, rows, guess, seed } = request;
        const opponent = options.absurdle ? 'absurdle' : { boards: options.boards, seed };
        return answerGuess(
          this.players.playerFor(options).game,
          rows,
          parseWord(guess, options.length),
          opponent,
        );
      }
      case 'inspectWords': {
        const file = this.files.words(request.file);
        const counts = Object.fromEntries(
          [...file.byLength].map(([length, words]) => [length, words.length]),
        );
        return { length: usualLength(file), counts, notes: file.notes };
      }
      case 'inspectPast': {
        const { past, notes } = this.files.past(request.file, request.dateOrder);
        return { ...summarizePast(past), record: formatRecord(past), notes };
      }
    }
  }

  private sit(request: Request<'survey' | 'rank' | 'assess' | 'evaluate'>): Sitting {
    return new Sitting(this.files, this.players, request);
  }

  private budget(effort: Effort): Budget {
    return effort === 'exact' ? UNLIMITED : budgetOf(() => this.host.now(), effort * 1000);
  }

  private outsider(options: GameOptions): (position: Position) => string | undefined {
    return ({ attempts }) => unconfirmedWords(this.files, options, attempts).at(0);
  }

  private *solve({ options, answers, guesses, exact = false }: Request<'solve'>): Task<Result<'solve'>> {
    const advisor = this.players.playerFor(options);
    const { game } = advisor;
    if (answers.length !== (options.absurdle ? 0 : options.boards)) {
      const advice = options.absurdle
        ? 'Absurdle picks no answer beforehand: leave it out.'
        : `Give ${countOf(options.boards, 'answer')} to play against.`;
      throw new InputError('bad-option', advice);
    }
    const given = guesses.map((guess) => parseWord(guess, options.length));
    const choose = chooserFor(advisor, exact, this.outsider(options));
    let rows: Row[] = [];
    if (options.absurdle) {
      while (openBoards(rows, 1).length > 0 && rows.length < game.limit) {
        const guess = given.at(rows.length) ?? (yield* choose(rows, [game.after(attemptsOn(rows, 0))]))!;
        rows.push(answerGuess(game, rows, guess, 'absurdle').row);
      }
    } else {
      const unknown = answers.find((answer) => !this.isAnswer(advisor, options, answer));
      if (unknown)
        throw new InputError('bad-word', `${displayWord(unknown)} is not an answer on this list.`, {
          reason: 'unlisted-answer',
          word: unknown,
        });
      rows = yield* playGame(advisor, answers, given, choose);
    }
    const candidatesLeft = rows.map(({ feedback }, row) =>
      feedback.map((_, board) => game.after(attemptsOn(rows.slice(0, row + 1), board)).candidates.length),
    );
    return {
      answers: options.absurdle ? [rows[rows.length - 1].guess] : answers,
      rows,
      candidatesLeft,
      won: rows.length <= game.limit && openBoards(rows, options.boards).length === 0,
      notes: notesOnRows(game.after([]), rows),
    };
  }

  private isAnswer({ game }: Advisor, options: GameOptions, word: string): boolean {
    return (
      game.list.answers.includes(game.list.index.idOf(parseWord(word, options.length)) ?? -1) ||
      unconfirmedWords(this.files, options, []).includes(word)
    );
  }

  private *evaluate(
    request: Request<'evaluate'>,
    onProgress: (done: number, total: number) => void,
  ): Task<Result<'evaluate'>> {
    const { options, sample, games, from, exact = false } = request;
    if (options.absurdle)
      throw new InputError('bad-option', 'Absurdle has no answers to evaluate.', {
        reason: 'nothing-hidden',
      });
    const settings = {
      opener: request.opener === undefined ? undefined : parseWord(request.opener, options.length),
      exact,
      onProgress,
    };
    if (games !== undefined) {
      if (options.length !== 5 || options.boards > 1)
        throw new InputError('bad-option', 'Dated puzzles have one board of five letters.');
      const puzzles = this.files.past(games, options.dateOrder).past;
      const playerOn = (date: string): Advisor => this.players.playerFor({ ...options, date }, [], false);
      return yield* backtest({ puzzles, from, playerOn, outsider: this.outsider(options) }, settings);
    }
    const { advisor, positions } = this.sit(request);
    if (sample) return yield* evaluateSample(advisor, options.boards, sample.size, sample.seed, settings);
    if (options.boards > 1)
      throw new InputError('bad-option', 'Several boards have too many games to play them all.', {
        reason: 'too-many-games',
      });
    if (positions[0].candidates.length === 0)
      throw new InputError('bad-feedback', 'No word fits these rows.');
    return yield* evaluateAll(advisor, positions[0], settings);
  }

  private *review({
    options,
    guesses,
    answer: typed,
    effort = REVIEW_SECONDS,
  }: Request<'review'>): Task<Result<'review'>> {
    if (options.boards > 1 || options.absurdle)
      throw new InputError('bad-option', 'A review covers one ordinary board.');
    if (guesses.length === 0) throw new InputError('bad-word', 'A review needs the words that were played.');
    const answer = parseWord(typed, options.length);
    let advisor = this.players.playerFor({ ...options, strategy: 'optimal' });
    const { list } = advisor.game;
    if (!list.answers.includes(list.index.idOf(answer) ?? -1)) {
      // The answer joins the list, as the least likely word where they differ.
      const extra = { word: answer, frequency: 1, chance: list.chances && 1e-6 };
      const wider = customList(
        options.length,
        [...entriesOf(list, list.answers), extra],
        entriesOf(list, list.guesses),
      );
      advisor = this.players.playerOn(wider, advisor, 64 * 2 ** 20);
    }
    // Proving an opener takes minutes, so even an exact review gives that row a limit.
    const deadline = this.host.now() + 1000 * (effort === 'exact' ? EXACT_REVIEW_SECONDS : effort);
    const budgetFor = (share: number, row: number): Budget =>
      effort === 'exact' && row > 0
        ? UNLIMITED
        : this.budget(share * Math.max(0.1, (deadline - this.host.now()) / 1000));
    return yield* reviewGame(
      advisor,
      guesses.map((guess) => parseWord(guess, options.length)),
      answer,
      budgetFor,
    );
  }
}
