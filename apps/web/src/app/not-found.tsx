import Link from 'next/link';
import type { ReactNode } from 'react';
import { PageIntro } from '../ui/layout.tsx';

export default function NotFound(): ReactNode {
  return (
    <main id="main" className="page">
      <PageIntro title="No page fits">There is nothing at this address.</PageIntro>
      <div className="actions">
        <Link className="button primary" href="/" prefetch={false}>
          Go to the solver
        </Link>
      </div>
    </main>
  );
}
