import type { ReactNode } from 'react';

interface Props {
  readonly className: string;
  readonly onSubmit: () => void;
  readonly children: ReactNode;
}

/** A form that stays on its page. */
export function Form({ className, onSubmit, children }: Props): ReactNode {
  return (
    <form
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}
