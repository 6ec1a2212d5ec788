'use client';

import { t } from '@wordle-solver/core/base';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useWording } from '../session/hooks.ts';
import { Page } from '../ui/layout.tsx';

export default function NotFound(): ReactNode {
  useWording();
  return (
    <Page title={t('No page fits')} intro={t('There is nothing at this address.')}>
      <div className="actions">
        <Link className="button primary" href="/" prefetch={false}>
          {t('Go to the solver')}
        </Link>
      </div>
    </Page>
  );
}
