import type { RefCallback } from 'react';

/** A ref that sets custom properties. The content policy forbids `style` attributes in the exported HTML. */
export function cssVariables(variables: Readonly<Record<string, number>>): RefCallback<HTMLElement> {
  return (element) => {
    for (const [name, value] of Object.entries(variables))
      element?.style.setProperty(`--${name}`, String(value));
  };
}
