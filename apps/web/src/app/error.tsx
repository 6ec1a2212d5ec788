'use client';

import type { ReactNode } from 'react';
import { PageIntro } from '../ui/layout.tsx';

export default function PageError(): ReactNode {
  return (
    <main id="main" className="page">
      <PageIntro title="Something went wrong">
        Your game is in the link, so reloading brings it back.
      </PageIntro>
      <div className="actions">
        <button className="button primary" onClick={() => location.reload()}>
          Reload
        </button>
      </div>
    </main>
  );
}
