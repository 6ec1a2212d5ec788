// The frames that pages are built from.
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

type PageProps = ComponentProps<'main'> & { title: string; intro: string };

export function Page({ title, intro, className = '', children, ...rest }: PageProps): ReactNode {
  return (
    <main id="main" className={`page ${className}`} {...rest}>
      <div className="page-intro">
        <h1>{title}</h1>
        <p>{intro}</p>
      </div>
      {children}
    </main>
  );
}

/** The note stands beside the title, in smaller type. */
type CardProps = Omit<ComponentProps<'section'>, 'title'> & { title?: ReactNode; note?: ReactNode };

export function Card({ title, note, className = '', children, ...rest }: CardProps): ReactNode {
  return (
    <section className={`card ${className}`} {...rest}>
      {title && <CardHead title={title} note={note} />}
      {children}
    </section>
  );
}

export function CardHead({ title, note }: CardProps): ReactNode {
  return (
    <div className="card-head">
      <h2>{title}</h2>
      {note && <p>{note}</p>}
    </div>
  );
}

/** A title that the visitor opens to see the content below it. */
export function Disclosure({ title, children, ...rest }: ComponentProps<'details'>): ReactNode {
  return (
    <details {...rest}>
      <summary>{title}</summary>
      <div className="stack">{children}</div>
    </details>
  );
}

type ButtonProps = ComponentProps<'button'> & { label: string; icon?: LucideIcon; isPrimary?: boolean };

export function Button({ label, icon: Icon, isPrimary, ...rest }: ButtonProps): ReactNode {
  return (
    <button className={isPrimary ? 'button primary' : 'button'} {...rest}>
      {Icon && <Icon />}
      {label}
    </button>
  );
}

/** The label is for screen readers, and the icon alone shows. */
export function IconButton({ label, icon: Icon, ...rest }: ButtonProps & { icon: LucideIcon }): ReactNode {
  return (
    <button className="icon-button" aria-label={label} {...rest}>
      <Icon />
    </button>
  );
}

const STACKED = '(max-width: 759px)';

/** A ref for a result. On a phone it lies below its form, where it would otherwise arrive unseen. */
export function revealIfStacked(element: HTMLElement | null): void {
  if (matchMedia(STACKED).matches) element?.scrollIntoView();
}
