import type { Request } from '@wordle-solver/core';
import { InputError, localDate, orInputError, paragraph, t } from '@wordle-solver/core/base';
import {
  describeObstacle,
  diaryGameOf,
  isSamePlay,
  keepGame,
  matchInDiary,
  withoutGame,
  withScores,
  type DiaryGame,
} from '@wordle-solver/core/features/diary';
import type { ReviewRequest } from '@wordle-solver/core/features/review';
import type { Action, Store } from '@wordle-solver/core/session';
import { errorNotice, infoNotice, replyTo, requestKey, reviewRequest } from '@wordle-solver/core/session';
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
  toggle(request: ReviewRequest): void {
    const { result, update } = replyTo<'review'>(this.store.getState(), request);
    const review = result ?? update;
    this.report(() => {
      if (!review && !request.answers) return infoNotice(t('The review is not ready yet.'));
      const today = localDate(new Date());
      const match = matchInDiary(loadDiary(this.path).games, request, { review, today });
      const { game, kept, rival } = match;
      const obstacle = describeObstacle(match);
      if (kept) {
        changeDiary(this.path, (diary) => ({ diary: withoutGame(diary, kept) }));
        return infoNotice(t('Taken out of your diary. ^K saves it again.'));
      }
      if (obstacle && !(this.warnedOf && isSamePlay(this.warnedOf, game))) {
        this.warnedOf = game;
        const remedy = rival
          ? t('^K again replaces it.')
          : t('^K again moves it to {date}.', { date: game.date });
        return infoNotice(paragraph(obstacle, remedy));
      }
      const how = { review, today, replaces: obstacle !== undefined };
      changeDiary(this.path, (diary) => keepGame(diary, request, how));
      this.warnedOf = undefined;
      this.unscored = review ? undefined : request;
      return infoNotice(
        game.practice
          ? t('Saved to your diary, as practice. ^T shows it; ^K takes it out.')
          : t('Saved to your diary for {date}. ^T shows it; ^K takes it out.', { date: game.date }),
      );
    });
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
    const { result, update } = replyTo(state, this.unscored);
    if (!this.unscored || !(result ?? update)) return;
    const game = diaryGameOf(this.unscored, result ?? update);
    this.unscored = undefined;
    this.report(() => void changeDiary(this.path, (diary) => ({ diary: withScores(diary, [game]) })));
  }
}
