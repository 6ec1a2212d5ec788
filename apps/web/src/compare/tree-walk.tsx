import { t } from '@wordle-solver/core/base';
import type { DecisionTree } from '@wordle-solver/core/client';
import { parseFeedback } from '@wordle-solver/core/game';
import type { Alphabet, Feedback } from '@wordle-solver/core/rules';
import { ArrowLeft } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { Button } from '../ui/layout.tsx';
import { MiniRow, Word } from '../ui/words.tsx';

interface Props {
  tree: DecisionTree;
  alphabet: Alphabet;
}

interface Step {
  readonly guess: string;
  readonly feedback: Feedback;
  readonly next: DecisionTree;
}

function stepsFrom({ guess, branches }: DecisionTree): Step[] {
  return Object.entries(branches)
    .map(([colors, next]) => ({ guess, feedback: parseFeedback(colors), next }))
    .sort((a, b) => b.next.candidates - a.next.candidates);
}

function Walk({ tree, alphabet }: Props): ReactNode {
  const [path, setPath] = useState<readonly Step[]>([]);
  const summary = useRef<HTMLParagraphElement>(null);
  const node = path.at(-1)?.next ?? tree;
  const steps = stepsFrom(node);
  const goTo = (next: readonly Step[]): void => {
    setPath(next);
    // The button that was pressed is about to go.
    summary.current?.focus({ preventScroll: true });
  };
  return (
    <div className="stack">
      {path.length > 0 && (
        <div className="spread">
          <div className="mini-board">
            {path.map(({ guess, feedback }, i) => (
              <MiniRow key={i} word={{ guess, alphabet }} feedback={feedback} />
            ))}
          </div>
          <Button label={t('Back')} icon={ArrowLeft} onClick={() => goTo(path.slice(0, -1))} />
        </div>
      )}
      <p ref={summary} tabIndex={-1} aria-live="polite">
        {t('With {count, plural, one {# word} other {# words}} left, play:', { count: node.candidates })}{' '}
        <Word>{alphabet.display(node.guess)}</Word>.{' '}
        {steps.length === 0
          ? t('That wins.')
          : node.isAnswer
            ? t('It may win. If not, pick its colours:')
            : t('Pick its colours:')}
      </p>
      <ul className="branches" key={path.length}>
        {steps.map((step) => (
          <li key={step.feedback.join()}>
            <button onClick={() => goTo([...path, step])}>
              <MiniRow feedback={step.feedback} />
              <small>
                {t('{count, plural, one {# word} other {# words}}', { count: step.next.candidates })}
              </small>
              <Word>{alphabet.display(step.next.guess)}</Word>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function TreeWalk({ tree, alphabet }: Props): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <details onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>{t('Decision tree')}</summary>
      {isOpen && <Walk tree={tree} alphabet={alphabet} />}
    </details>
  );
}
