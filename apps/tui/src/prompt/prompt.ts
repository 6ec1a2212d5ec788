import { describePuzzle, errorOf, InputError, orInputError, quote, tooLarge } from '@wordle-solver/core/base';
import {
  describeAttempt,
  describeEveryday,
  describePastInUse,
  fitsNoWord,
} from '@wordle-solver/core/features/advice';
import { diaryGameOf } from '@wordle-solver/core/features/diary';
import {
  alphabetOf,
  chosenPuzzleOf,
  formatRow,
  gameLabel,
  hasSquares,
  parseRows,
} from '@wordle-solver/core/game';
import { describeObjection, hiddenWordsOf } from '@wordle-solver/core/rules';
import type { Action, Store, View } from '@wordle-solver/core/session';
import {
  draftWord,
  infoNotice,
  isSettled,
  paste,
  replyTo,
  reviewRequest,
  viewOf,
} from '@wordle-solver/core/session';
import { createInterface } from 'node:readline';
import { TwoStepEntry } from '../entry/two-step-entry.ts';
import type { RecordOffer } from '../past-answers/record-offer.ts';
import { commandToKeep } from '../text/diary.ts';
import { EXIT, note, print, ProgressBar } from '../text/output.ts';
import { explain } from '../text/remedies.ts';
import { reviewLines } from '../text/review.ts';
import { boardLines, knowledgeLines, suggestionTable } from '../text/suggestions.ts';

const HELP =
  'Enter takes the suggestion; or type another word, then its feedback (g green, y yellow, - grey).';
const COMMANDS =
  'n: skip a word that the game will not take, u: undo, r: redo, k: what is known, c: candidates, h: hint, f: fix the slip, q: quit';
const PRACTICE_HELP = 'Type a word. h: hint, h WORD: how good is my idea, k: what is known, u: undo, q: quit';

/** A pipe that never says anything of use, such as `yes`, must not keep the prompt going. */
const MAX_IDLE_LINES = 100;

/** The solver as a conversation in lines, for pipes and screen readers. */
class Prompt {
  private readonly entry: TwoStepEntry;
  private reported?: readonly unknown[];

  constructor(
    private readonly store: Store,
    private readonly resumed: string[],
    private readonly offer?: RecordOffer,
  ) {
    this.entry = new TwoStepEntry(store);
  }

  /** Says what has changed, and returns the question to ask, unless the game is over. */
  async ask(): Promise<string | undefined> {
    const view = await this.settle();
    const state = this.store.getState();
    if (state.notice) note(explain(state.notice));
    this.store.dispatch({ type: 'notice', notice: undefined });
    const isStuck = view.summary?.boards.some(fitsNoWord);
    process.exitCode = isStuck ? EXIT.noWordFits : EXIT.done;
    if (this.resumed.length > 0 && !this.entry.getState() && !view.isOver)
      this.enter({ type: 'type', text: this.resumed.shift()! });
    const { draft } = this.store.getState();
    if (this.entry.getState()) return `Feedback for ${view.alphabet.display(draft.text)}: `;

    const situation = [state.rows, state.refused, view.summary?.past?.count];
    if (!this.reported?.every((part, i) => part === situation[i])) this.report(view);
    this.reported = situation;
    if (view.isOver && !isStuck) return this.conclude(view);
    if (view.asksForAnswer) return 'That game was lost. Its answer: ';
    const offered =
      view.selected && state.awaiting.length === 0 ? ` [${view.alphabet.spell(view.selected.word)}]` : '';
    return `Guess ${state.rows.length + 1}${offered}: `;
  }

  async answer(line: string): Promise<void> {
    const state = this.store.getState();
    const view = viewOf(state);
    const [repair] = view.repairs;
    const text = line.trim();
    const [command, idea] = text.toLowerCase().split(/\s+/);
    if (command === 'n') this.act({ type: 'refuse' });
    else if (command === 'u') this.undo();
    else if (command === 'r') this.act({ type: 'redo' });
    else if (command === '?') note(...this.help());
    else if (command === 'k') print(knowledgeLines(state.rows, view.summary!, state.setup));
    else if (command === 'c')
      print(
        view.hiding ? 'The candidates are the last hint: h.' : boardLines(view.summary!, view.alphabet, 500),
      );
    else if (text.toLowerCase() === 'p' && this.offer) await this.fetchRecord(this.offer);
    else if (command === 'h') await this.hint(idea);
    else if (command === 'f')
      this.act(repair ? { type: 'repair', ...repair } : infoNotice('There is nothing to fix.'));
    else if (this.entry.getState()) {
      if (text !== '') this.enter({ type: 'typeFeedback', text });
    } else if (view.selected && !state.practice && this.isFeedbackFor(view.selected.word, text)) {
      this.act(paste(state, `${view.selected.word}:${text}`));
    } else {
      this.enter({ type: 'type', text });
      if (text === '' && state.practice) this.entry.advance();
      const caution = text !== '' && this.entry.getState() ? (await this.settle()).warning : undefined;
      if (caution !== view.warning) note(caution);
    }
  }

  help(): string[] {
    return this.store.getState().practice ? [PRACTICE_HELP] : [HELP, COMMANDS];
  }

  /** Feedback alone means that the suggestion was played. */
  private isFeedbackFor(word: string, text: string): boolean {
    const { setup, settings } = this.store.getState();
    const alphabet = alphabetOf(setup.game);
    const read = orInputError(() => parseRows(`${word}:${text}`, { alphabet, notation: settings.notation }));
    const isReadable = !(read instanceof InputError) || read.code === 'ambiguous';
    const mixesSquaresAndLetters = hasSquares(text) && /\p{L}/u.test(text);
    return isReadable && !/\s/.test(text) && alphabet.fold(text) !== word && !mixesSquaresAndLetters;
  }

  /** A word that was refused stays in the draft, where a prompt does not show it. */
  private undo(): void {
    if (!this.entry.getState()) this.act({ type: 'type', text: '' });
    this.act({ type: 'undo' });
  }

  private async fetchRecord(offer: RecordOffer): Promise<void> {
    const progress = new ProgressBar('Fetching');
    await offer.take((done, total) => progress.update(done, total));
    progress.clear();
  }

  private act(action: Action): void {
    this.store.dispatch(action);
  }

  private enter(typing: Action): void {
    this.act(typing);
    this.entry.advance();
  }

  private async settle(): Promise<View> {
    while (!isSettled(this.store.getState())) {
      await new Promise<void>((resolve) => {
        const unsubscribe = this.store.subscribe(() => {
          unsubscribe();
          resolve();
        });
      });
    }
    const view = viewOf(this.store.getState());
    if (view.failure) throw errorOf(view.failure);
    return view;
  }

  private async hint(idea: string | undefined): Promise<void> {
    this.act({ type: 'type', text: idea ?? '' });
    const word = draftWord(this.store.getState());
    if (idea !== undefined && word === undefined)
      return note(`${quote(idea)} is not a word of this game's length.`);
    this.act({ type: 'hint' });
    const hint = (await this.settle()).hints.at(-1);
    if (hint) print(`${hint.title}: ${hint.text}`);
    this.act({ type: 'type', text: '' });
  }

  private report(view: View): void {
    const { rows, setup } = this.store.getState();
    const { summary, suggestions, proof, warning, repairs, hiding, alphabet } = view;
    const isStuck = summary!.boards.some(fitsNoWord);
    if (!this.reported) note(describePastInUse(summary!, setup), this.offer?.describe(summary!, 'Typing p'));
    const last = rows.at(-1);
    const spoken =
      last?.feedback[0] && setup.game.boards === 1
        ? `  ${describeAttempt({ guess: last.guess, feedback: last.feedback[0] }, alphabet)}`
        : '';
    if (last) print(formatRow(last) + spoken);
    const objections = summary!.objections.filter(({ word }) => word === last?.guess);
    note(...objections.map((each) => describeObjection(each, alphabet)));
    if (view.isOver && !isStuck) return;
    if (hiding) return print(isStuck ? [warning ?? '', ...repairs.map(({ text }) => text)] : []);
    print(boardLines(summary!, alphabet, rows.length === 0 ? 0 : 12));
    if (repairs.length > 0) note('Type f to take the first of these, or u to undo.');
    if (suggestions.length > 0)
      print([
        ...suggestionTable(suggestions, setup, alphabet),
        ...[proof, describeEveryday(view, alphabet)].flatMap((line) => (line ? `${line}.` : [])),
        ...(warning && !summary!.boards[0].unconfirmed ? [warning] : []),
      ]);
  }

  private async conclude(view: View): Promise<undefined> {
    print(view.outcome!);
    const state = this.store.getState();
    const finished = reviewRequest(state);
    const request = (state.practice ?? state.loss) && finished;
    this.act({ type: 'ask', who: 'review', request });
    await this.settle();
    const review = replyTo(this.store.getState(), request).result;
    if (review) print(['', ...reviewLines(review, view.alphabet, 2)]);
    if (finished) note(`To keep it: ${commandToKeep(diaryGameOf(finished, review), state.setup)}`);
    return undefined;
  }
}

export async function runPrompt(
  store: Store,
  resumed: readonly string[],
  offer?: RecordOffer,
): Promise<void> {
  const prompt = new Prompt(store, [...resumed], offer);
  // The terminal's own line editing is what screen readers follow best.
  const reader = createInterface({ input: process.stdin, terminal: false });
  const lines = reader[Symbol.asyncIterator]();
  const { practice, setup } = store.getState();
  const puzzle = chosenPuzzleOf(setup);
  const drawn = puzzle ? describePuzzle(puzzle) : `seed ${practice?.seed}`;
  note(
    practice && (hiddenWordsOf(setup.game) === 0 ? `${gameLabel(setup.game)}.` : `Practice game, ${drawn}.`),
    practice && viewOf(store.getState()).warning,
    ...prompt.help(),
  );
  let idleLines = 0;
  try {
    for (let question = await prompt.ask(); question !== undefined; question = await prompt.ask()) {
      process.stderr.write(question);
      const line = await lines.next();
      if (line.done || !process.stdin.isTTY) process.stderr.write('\n');
      if (line.done || line.value.trim().toLowerCase() === 'q') break;
      const { rows } = store.getState();
      await prompt.answer(line.value);
      idleLines = rows.length === store.getState().rows.length ? idleLines + 1 : 0;
      if (idleLines > MAX_IDLE_LINES && !process.stdin.isTTY)
        throw tooLarge(`${MAX_IDLE_LINES} lines of input in a row added no row.`);
    }
  } finally {
    reader.close();
  }
}
