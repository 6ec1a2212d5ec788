// The frames that pages are built from.
import type { ReactNode } from 'react';

export function PageIntro({
  title,
  children,
}: {
  readonly title: string;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <div className="page-intro">
      <h1>{title}</h1>
      <p>{children}</p>
    </div>
  );
}

const STACKED = '(max-width: 759px)';

/** A ref for a result. On a phone it lies below its form, where it would otherwise arrive unseen. */
export function revealIfStacked(element: HTMLElement | null): void {
  if (matchMedia(STACKED).matches) element?.scrollIntoView();
}
