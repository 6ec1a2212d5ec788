import {
  addGames,
  diaryGameOf,
  errorNotice,
  infoNotice,
  InputError,
  isSamePlay,
  keptFor,
  localDate,
  orInputError,
  replyTo,
  requestKey,
  reviewRequest,
  withoutGame,
  withScores,
} from '@wordle-solver/core';
import type { Action, DiaryGame, Request, Store } from '@wordle-solver/core';
import { changeDiary, loadDiary } from '../stored/diary-file.ts';

/** Has every finished game reviewed, and keeps one in the diary when asked to. */
export class DiaryKeeper {
  /** A game that was kept before its review was ready. */
  private unscored?: Request<'review'>;
  /** The game that the next ^K may put in the place of another. */
  private warnedOf?: DiaryGame;

  constructor(
    private readonly store: Store,
    readonly path: string,
  ) {
    store.subscribe(() => this.follow());
    this.follow();
  }

  /** Pressed again, it takes the game out. */
  toggle(request: Request<'review'>): void {
    const game = this.gameOf(request);
    this.report(() => {
      if (!game) return infoNotice('The review is not ready yet.');
      const kept = keptFor(loadDiary(this.path), game);
      if (kept && isSamePlay(kept, game)) {
        changeDiary(this.path, (diary) => ({ diary: withoutGame(diary, game) }));
        return infoNotice('Taken out of your diary. ^K keeps it again.');
      }
      if (kept && !(this.warnedOf && isSamePlay(this.warnedOf, game))) {
        this.warnedOf = game;
        return infoNotice(
          `Your diary has another game on ${game.date}: ${kept.guesses.join(' ')}. ^K again replaces it.`,
        );
      }
      changeDiary(this.path, (diary) => addGames(withoutGame(diary, game), [game]));
      this.warnedOf = undefined;
      this.unscored = game.scores ? undefined : request;
      return infoNotice(
        `Kept in your diary${game.practice ? ', as practice' : ` for ${game.date}`}. ^T shows it; ^K takes it out.`,
      );
    });
  }

  private gameOf(request: Request<'review'>): DiaryGame | undefined {
    const state = this.store.getState();
    const { result, update } = replyTo(state, request);
    const isPractice =
      state.practice !== undefined && request.guesses.join() === state.rows.map(({ guess }) => guess).join();
    return (
      (result ?? update ?? request.answers) &&
      diaryGameOf(request, result ?? update, localDate(new Date()), isPractice)
    );
  }

  private report(act: () => Action | undefined): void {
    const action = orInputError(act);
    if (action) this.store.dispatch(action instanceof InputError ? errorNotice(action) : action);
  }

  private follow(): void {
    const state = this.store.getState();
    const [request, asked] = [reviewRequest(state), state.asked.finished];
    if ((request && requestKey(request)) !== (asked && requestKey(asked)))
      return this.store.dispatch({ type: 'ask', who: 'finished', request });
    const game = this.unscored && this.gameOf(this.unscored);
    if (!game?.scores) return;
    this.unscored = undefined;
    this.report(() => void changeDiary(this.path, (diary) => ({ diary: withScores(diary, [game]) })));
  }
}
