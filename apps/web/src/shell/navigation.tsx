import { ChevronDown } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';

type Pages = readonly (readonly [href: string, name: string])[];

const DAILY: Pages = [
  ['/', 'Solve'],
  ['/review/', 'Review'],
  ['/diary/', 'Diary'],
];
const OTHERS: Pages = [
  ['/group/', 'Group chat'],
  ['/practice/', 'Practice'],
  ['/openers/', 'Openers'],
  ['/find/', 'Find words'],
  ['/compare/', 'Test strategies'],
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
    <nav aria-label="Pages">
      <div className="tabs">
        <Links pages={DAILY} path={path} />
        <span className="other-tabs">
          <Links pages={OTHERS} path={path} />
        </span>
      </div>
      <details className="more" key={path}>
        <summary data-current={OTHERS.some(([href]) => href === path) || undefined}>
          More
          <ChevronDown />
        </summary>
        <div onClick={({ currentTarget }) => currentTarget.parentElement!.removeAttribute('open')}>
          <Links pages={OTHERS} path={path} />
        </div>
      </details>
    </nav>
  );
}
