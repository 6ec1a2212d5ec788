'use client';

import type { ReactNode } from 'react';
import { Button, Page } from '../ui/layout.tsx';

export default function PageError(): ReactNode {
  return (
    <Page title="Something went wrong" intro="Your game is in the link, so reloading brings it back.">
      <div className="actions">
        <Button label="Reload" isPrimary onClick={() => location.reload()} />
      </div>
    </Page>
  );
}
