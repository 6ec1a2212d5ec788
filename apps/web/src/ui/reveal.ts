const STACKED = '(max-width: 759px)';

/** A ref for a result. On a phone it lies below its form, where it would otherwise arrive unseen. */
export function revealIfStacked(element: HTMLElement | null): void {
  if (matchMedia(STACKED).matches) element?.scrollIntoView();
}
