import Link from 'next/link';
import type { ReactNode } from 'react';
import { Page } from '../ui/layout.tsx';

export default function NotFound(): ReactNode {
  return (
    <Page title="No page fits" intro="There is nothing at this address.">
      <div className="actions">
        <Link className="button primary" href="/" prefetch={false}>
          Go to the solver
        </Link>
      </div>
    </Page>
  );
}
