import type { Metadata, Viewport } from 'next';
import type { ReactNode } from 'react';
import { ORIGIN, pathTo } from '../session/deployment.ts';
import { EARLY_THEME_SCRIPT, PAGE_COLORS } from '../session/theme.ts';
import { OLD_BROWSER_SCRIPT } from '../shell/old-browser.ts';
import { Shell } from '../shell/shell.tsx';
import '../styles/index.css';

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

export default function RootLayout({ children }: { readonly children: ReactNode }): ReactNode {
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
        <Shell>{children}</Shell>
      </body>
    </html>
  );
}
