import type { Progress } from '@wordle-solver/core/base';
import { paragraph, t } from '@wordle-solver/core/base';
import type { Ranking } from '@wordle-solver/core/client';
import type { CheatSheet, RatedOpeners } from '@wordle-solver/core/features/openers';
import {
  describeSetup,
  gameLabel,
  keepsToEveryday,
  modeOf,
  usesPastAnswers,
  withEveryday,
} from '@wordle-solver/core/game';
import { requestKey } from '@wordle-solver/core/session';
import type { ReactNode } from 'react';
import { solverSession } from '../session/game-session.ts';
import { useAlphabet, useAsk, useShowsDetails } from '../session/hooks.ts';
import { CopyButton } from '../ui/copy-button.tsx';
import { Card, revealIfStacked } from '../ui/layout.tsx';
import { FailureText, ProgressLine } from '../ui/messages.tsx';
import type { OpenersRequest, Question } from './question.ts';
import { BestOpenings, BestWords, Rated } from './results.tsx';
import { Sheet } from './sheet.tsx';

interface Props {
  request: OpenersRequest;
  onAsk: (task: Question['task'], opening: string) => void;
  onStop: () => void;
}

export function Answer({ request, onAsk, onStop }: Props): ReactNode {
  const { result, update, failure } = useAsk<OpenersRequest['kind']>(solverSession, request);
  const { kind, setup } = request;
  const alphabet = useAlphabet(solverSession, setup.game);
  const showsDetails = useShowsDetails();
  const everyday = keepsToEveryday(setup);
  const shared = { alphabet, onRate: (opening: string) => onAsk('rate', opening) };
  return (
    <div className="stack result" key={`${requestKey(request)} ${!result}`} ref={revealIfStacked}>
      {failure && <FailureText failure={failure} />}
      {!result && !failure && (
        <Card>
          <ProgressLine
            label={t('Progress')}
            progress={kind === 'rank' ? undefined : (update as Progress)}
            onStop={onStop}
          >
            {t('Working…')}
          </ProgressLine>
        </Card>
      )}
      {kind === 'rank' && (result ?? update) && (
        <BestWords
          {...shared}
          ranking={(result ?? update) as Ranking}
          isSearching={!result}
          isProof={request.effort === 'exact'}
        />
      )}
      {result && kind === 'bestOpenings' && <BestOpenings {...shared} rated={result as RatedOpeners} />}
      {result && kind === 'rateOpeners' && (
        <Rated
          game={setup.game}
          rated={result as RatedOpeners}
          alphabet={alphabet}
          onSheet={setup.game.boards === 1 ? (opening) => onAsk('sheet', opening) : undefined}
        />
      )}
      {result && kind === 'cheatSheet' && <Sheet sheet={result as CheatSheet} alphabet={alphabet} />}
      {result && (
        <>
          <small>
            {paragraph(
              showsDetails
                ? t('{game}: {setup}.', {
                    game: gameLabel(setup.game),
                    setup: describeSetup(withEveryday(setup, everyday)),
                  })
                : t(
                    'This is for {game}{mode, select, hard { in hard mode} strict { where every guess fits all the clues} other {}}.',
                    { game: gameLabel(setup.game), mode: modeOf(setup) },
                  ),
              !showsDetails && everyday && t('The solver plays only everyday words.'),
              usesPastAnswers(setup.game) &&
                setup.past !== undefined &&
                t('It uses the past answers on this device, which a link does not carry.'),
            )}
          </small>
          <div className="actions">
            <CopyButton label={t('Copy link')} text={() => location.href} />
          </div>
        </>
      )}
    </div>
  );
}
