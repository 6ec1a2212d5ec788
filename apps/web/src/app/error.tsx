'use client';

import { t } from '@wordle-solver/core/base';
import type { ReactNode } from 'react';
import { useWording } from '../session/hooks.ts';
import { Button, Page } from '../ui/layout.tsx';

export default function PageError(): ReactNode {
  useWording();
  return (
    <Page
      title={t('Something went wrong')}
      intro={t('Your game is in the link, so reloading brings it back.')}
    >
      <div className="actions">
        <Button label={t('Reload')} isPrimary onClick={() => location.reload()} />
      </div>
    </Page>
  );
}
