import { t } from '@wordle-solver/core/base';
import { ChevronDown } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';

type Pages = readonly (readonly [href: string, name: string])[];

const dailyPages = (): Pages => [
  ['/', t('Solve')],
  ['/review/', t('Review')],
  ['/diary/', t('Diary')],
];
const otherPages = (): Pages => [
  ['/group/', t('Group chat')],
  ['/practice/', t('Practice')],
  ['/openers/', t('Openers')],
  ['/find/', t('Find words')],
  ['/compare/', t('Test strategies')],
];

function Links({ pages, path }: { pages: Pages; path: string }): ReactNode {
  return pages.map(([href, name]) => (
    <Link
      key={href}
      href={href}
      prefetch={false}
      aria-current={href === path ? 'page' : undefined}
      // Going to the same page again would only clear the game from the address.
      onNavigate={(event) => href === path && event.preventDefault()}
    >
      {name}
    </Link>
  ));
}

/** Where there is no room for all the pages, the style sheet shows those of every day and a menu. */
export function Navigation({ path }: { path: string }): ReactNode {
  return (
    <nav aria-label={t('Pages')}>
      <div className="tabs">
        <Links pages={dailyPages()} path={path} />
        <span className="other-tabs">
          <Links pages={otherPages()} path={path} />
        </span>
      </div>
      <details className="more" key={path}>
        <summary data-current={otherPages().some(([href]) => href === path) || undefined}>
          {t('More')}
          <ChevronDown />
        </summary>
        <div onClick={({ currentTarget }) => currentTarget.parentElement!.removeAttribute('open')}>
          <Links pages={otherPages()} path={path} />
        </div>
      </details>
    </nav>
  );
}
