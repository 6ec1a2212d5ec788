import type { Metadata, Viewport } from 'next';
import type { ReactNode } from 'react';
import { ORIGIN, pathTo } from '../session/deployment.ts';
import { EARLY_THEME_SCRIPT, PAGE_COLORS } from '../session/theme.ts';
import { Shell } from '../shell/shell.tsx';
import { DoubleTapGuard } from '../ui/double-tap-guard.tsx';
import '../styles/index.css';

const TOO_OLD_MESSAGE =
  'This browser is too old for the solver. It needs iOS or Safari 16.4, Firefox 121, or Chrome or Edge 111.';

/** Runs before the app, in syntax that any browser reads, and tests the newest features in use. */
const OLD_BROWSER_SCRIPT = `if(!(window.DecompressionStream&&window.WebAssembly&&[].toSorted&&CSS.supports('selector(:has(a))')))
document.documentElement.setAttribute('data-too-old','${TOO_OLD_MESSAGE}')`;

const NAME = 'Wordle Solver';

export const metadata: Metadata = {
  title: { default: `${NAME}: the best next guess`, template: `%s · ${NAME}` },
  description:
    'Enter your Wordle rows and get the best next guess, or just a hint. Review, practise and find words. Private, free and works offline.',
  applicationName: NAME,
  openGraph: { type: 'website', siteName: NAME },
  twitter: { card: 'summary_large_image' },
};

export const viewport: Viewport = { themeColor: PAGE_COLORS.light };

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en" suppressHydrationWarning>
      <head>
        {/* Next swaps its metadata between pages, and in the gap a browser would ask for /favicon.ico. */}
        <link rel="icon" href={pathTo('icon.svg')} />
        <link rel="apple-touch-icon" href={pathTo('icon-192.png')} />
        <link rel="manifest" href={pathTo('manifest.webmanifest')} />
        <script>{EARLY_THEME_SCRIPT}</script>
        <script>{OLD_BROWSER_SCRIPT}</script>
        {/* Next's own tag would point at localhost when the origin is not known. */}
        <meta property="og:image" content={ORIGIN + pathTo('preview.png')} />
      </head>
      <body>
        <DoubleTapGuard />
        <Shell>{children}</Shell>
      </body>
    </html>
  );
}
