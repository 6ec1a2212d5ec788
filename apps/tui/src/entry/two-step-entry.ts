import { Observable } from '@wordle-solver/core/base';
import { asksForAnswer, draftWord, isDraftBlank, takesInput, type Store } from '@wordle-solver/core/session';

/** A terminal takes a row in two steps, the word and then its colours. The state is whether the second has begun. */
export class TwoStepEntry extends Observable<boolean> {
  constructor(private readonly store: Store) {
    super(false);
    store.subscribe(() => {
      if (this.state && draftWord(store.getState()) === undefined) this.setState(false);
    });
  }

  /** The next step: take the suggestion, start on the colours, or commit. */
  advance(): void {
    const { dispatch, getState } = this.store;
    if (isDraftBlank(getState())) dispatch({ type: 'commit' });
    else if (this.state || !this.needsColors()) return dispatch({ type: 'commit' });
    if (!this.needsColors()) return;
    const word = draftWord(getState())!;
    if (word !== getState().draft.text) dispatch({ type: 'type', text: word });
    this.setState(true);
  }

  /** From the colours back to the word, and from there to an empty row. */
  back(): void {
    if (!this.state) return this.store.dispatch({ type: 'cancel' });
    // Typing the word afresh drops the colours that were given to it.
    for (const text of ['', this.store.getState().draft.text]) this.store.dispatch({ type: 'type', text });
  }

  edit(row: number): void {
    this.store.dispatch({ type: 'edit', row });
    this.setState(this.store.getState().draft.editing !== undefined);
  }

  private needsColors(): boolean {
    const state = this.store.getState();
    const hasColors =
      state.practice !== undefined ||
      asksForAnswer(state) ||
      (state.awaiting.length > 0 && state.draft.editing === undefined);
    return takesInput(state) && draftWord(state) !== undefined && !hasColors;
  }
}
