import { paragraph, t } from '@wordle-solver/core/base';
import {
  describeFigures,
  describeRarerGuess,
  describeScore,
  formatExtra,
  formatProbability,
} from '@wordle-solver/core/features/advice';
import type { OfferedRepair, View } from '@wordle-solver/core/session';
import { asksForFirstLetter, isOutOfGuesses } from '@wordle-solver/core/session';
import { BadgeCheck, Lightbulb, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../ui/layout.tsx';
import { FailureText } from '../ui/messages.tsx';
import type { GameProps } from './game-props.ts';
import type { PropsWithEnd } from './use-game-end.ts';

import { useSteadyView } from './use-steady-view.ts';

/** The short form of `view.proof`. */
function ProofBadge({ view: { proof, proven, isSearching } }: { view: View }): ReactNode {
  if (proof === undefined) return null;
  if (!proven && isSearching) return <span className="badge working">{t('Thinking')}</span>;
  if (!proven) return <span className="badge">{t('Not proven')}</span>;
  return (
    <span className="badge proven">
      <BadgeCheck />
      {t('Proven')}
    </span>
  );
}

interface OtherWord {
  readonly title: string;
  readonly word: string;
  readonly note?: string;
  readonly description?: string;
}

/** The word that stands beside the best guess, if any does. */
function otherWordIn(view: View, showsDetails: boolean): OtherWord | undefined {
  const { bestEveryday, likelyAnswer, rarerGuess, alphabet, suggestions } = view;
  if (likelyAnswer)
    return {
      title: t('Likely answer'),
      word: likelyAnswer.word,
      note: showsDetails ? formatProbability(likelyAnswer) : undefined,
    };
  if (rarerGuess) {
    const note = rarerGuess.isSafer ? t('but safer') : t('but quicker');
    return {
      title: t('Rare word'),
      word: rarerGuess.word,
      note,
      description: describeRarerGuess(rarerGuess, alphabet),
    };
  }
  if (!bestEveryday) return undefined;
  const extra = showsDetails ? formatExtra(bestEveryday, suggestions[0]) : undefined;
  return { title: t('Everyday'), word: bestEveryday.word, note: extra && t('costs {extra}', { extra }) };
}

function WordButton(props: OtherWord & Omit<GameProps, 'state'>): ReactNode {
  const { title, word, note, description, view, dispatch } = props;
  return (
    <button className="advice everyday" title={description} onClick={() => dispatch({ type: 'pick', word })}>
      <span className="eyebrow">{title}</span>
      <b translate="no">{view.alphabet.display(word)}</b>
      {note && <span className="eyebrow">{note}</span>}
    </button>
  );
}

function BestGuess({ state, view: latest, dispatch }: GameProps): ReactNode {
  const [view, holding] = useSteadyView(latest, state.rows);
  const best = view.suggestions.at(0);
  if (!best) {
    return (
      <div className="advice">
        <p className={view.isSearching ? 'working' : 'muted'}>
          {view.isSearching
            ? t('Finding the best guess…')
            : t('There is no guess to suggest. Check your colours.')}
        </p>
      </div>
    );
  }
  const { showsDetails } = state.settings;
  const beside = otherWordIn(view, showsDetails);
  // A second word takes the room of the chance of winning, which the list below has too.
  const winChance = beside ? undefined : best.winChance;
  const figures = describeFigures({ ...best, worstCase: undefined, winChance });
  const score = describeScore(state.setup.preferences.strategy, best.score);
  const title = showsDetails && view.everyday ? t('Best everyday word') : t('Best guess');
  return (
    <div
      className="best-guesses"
      data-crowded={(beside && state.setup.game.length > 5) || undefined}
      {...holding}
    >
      <button
        className="advice best"

        onClick={() => dispatch({ type: 'pick', word: best.word })}
      >
        <span>
          <span className="eyebrow">
            {best.isOpener ? t('Your opener') : isOutOfGuesses(state) ? t('If you play on') : title}
          </span>
          <strong translate="no" data-long={state.setup.game.length > 8 || undefined}>
            {view.alphabet.display(best.word)}
          </strong>
        </span>
        {showsDetails ? (
          <span className="figures">
            {!best.isOpener && <ProofBadge view={view} />}
            <span>{figures ?? score}</span>
          </span>
        ) : (
          <span className="reason">
            {view.isSearching && !best.isOpener ? (
              <span className="working">{t('Thinking…')}</span>
            ) : (
              view.explanation
            )}
          </span>
        )}
      </button>
      {beside && <WordButton {...beside} view={view} dispatch={dispatch} />}
    </div>
  );
}

interface RepairOfferProps extends GameProps {
  offer: OfferedRepair;
  /** The game cannot go on without a repair, and this is the likeliest. */
  isUrgent?: boolean;
}

/** A phone has room for the runner-up where the game cannot go on without a repair. */
export const repairsInDock = ({ repairs, boards }: View): number =>
  boards.length === 1 && repairs.at(0)?.isUrgent ? 2 : 1;

export function RepairOffer({ dispatch, offer, isUrgent }: RepairOfferProps): ReactNode {
  const { board, repair, text } = offer;
  return (
    <div className="advice repair" data-urgent={isUrgent || undefined}>
      <p>{text}</p>
      <Button
        label={t('Fix it')}
        icon={Wrench}
        isPrimary={isUrgent}
        onClick={() => dispatch({ type: 'repair', board, repair })}
      />
    </div>
  );
}

function LatestHint({ view, dispatch }: GameProps): ReactNode {
  const { hints, nextHint, selected } = view;
  const hint = hints.at(-1);
  const opener = !hint && selected?.isOpener ? selected.word : undefined;
  return (
    <div className="best-guesses">
      {opener && <WordButton title={t('Your opener')} word={opener} view={view} dispatch={dispatch} />}
      <div className="advice">
        <p aria-live="polite" className="hint" tabIndex={0}>
          <span className="eyebrow">{hint?.title ?? t('No spoilers')}</span>
          {paragraph(
            hint?.text ?? (!opener && t('Stuck? Take one small hint at a time.')),
            nextHint?.tells && t('The next hint may tell the answer.'),
          )}
        </p>
        <button className="button next-hint" onClick={() => dispatch({ type: 'hint' })}>
          <span>
            <Lightbulb />
            {nextHint?.tells ? t('Tell me') : t('Hint')}
          </span>{' '}
          <small>{nextHint?.title}</small>
        </button>
      </div>
    </div>
  );
}

const Outcome = ({ view }: GameProps): ReactNode => (
  <div className="advice">{view.outcome && <p className="outcome">{view.outcome}</p>}</div>
);

/** The one thing that the player needs now, between the board and the keys. */
export function Advice(props: PropsWithEnd): ReactNode {
  const { view, dispatch } = props;
  if (asksForFirstLetter(props.state)) return <p className="advice">{view.warning}</p>;
  if (view.failure) {
    return (
      <div className="advice">
        <FailureText failure={view.failure} dispatch={dispatch} />
      </div>
    );
  }
  if (view.asksForAnswer && view.repairs.length === 0) return null;
  const Main = view.isOver ? (props.end?.GameOver ?? Outcome) : view.hiding ? LatestHint : BestGuess;

  return (
    <>
      {view.repairs.slice(0, repairsInDock(view)).map((offer, i) => (
        <RepairOffer key={i} {...props} offer={offer} isUrgent={i === 0 && offer.isUrgent} />
      ))}
      {!view.awaitsRepair && <Main {...props} />}
    </>
  );
}
