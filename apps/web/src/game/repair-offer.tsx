import type { OfferedRepair, View } from '@wordle-solver/core/client';
import { Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GameProps } from './game-props.ts';

interface Props extends GameProps {
  readonly offer: OfferedRepair;
  /** The game cannot go on without a repair, and this is the likeliest. */
  readonly isUrgent?: boolean;
}

/** A phone has room for the runner-up where the game cannot go on without a repair. */
export const repairsInDock = ({ repairs, boards }: View): number =>
  boards.length === 1 && repairs.at(0)?.isUrgent ? 2 : 1;

export function RepairOffer({ dispatch, offer: { board, repair, text }, isUrgent }: Props): ReactNode {
  return (
    <div className="advice repair" data-urgent={isUrgent || undefined}>
      <p>{text}</p>
      <button
        className={isUrgent ? 'button primary' : 'button'}
        onClick={() => dispatch({ type: 'repair', board, repair })}
      >
        <Wrench />
        Fix it
      </button>
    </div>
  );
}
