import { defineMessage } from '@wordle-solver/core/base';
import type { Metadata, Viewport } from 'next';
import { readFileSync } from 'node:fs';
import type { ReactNode } from 'react';
import type { Catalogue } from '../session/catalogues.ts';
import { ORIGIN, pathTo } from '../session/deployment.ts';
import { LANGUAGE_CODES, LANGUAGES } from '../session/languages.ts';
import { EARLY_THEME_SCRIPT, PAGE_COLORS } from '../session/theme.ts';
import { SITE_NAME } from '../shell/page-metadata.tsx';
import { Shell } from '../shell/shell.tsx';
import '../styles/index.css';
import { DoubleTapGuard } from '../ui/double-tap-guard.tsx';
import { EARLY_LANGUAGE_SCRIPT } from './early-language.ts';

const TOO_OLD = defineMessage(
  'This browser is too old for the solver. It needs iOS or Safari 16.4, Firefox 121, or Chrome or Edge 111.',
);

/** An old browser cannot run the code that loads a catalogue, so the build puts this message's translations in the page. */
const TOO_OLD_BY_LANGUAGE = LANGUAGE_CODES.map((code) => [
  code,
  (JSON.parse(readFileSync(`messages/${code}.json`, 'utf8')) as Catalogue).messages[TOO_OLD] ?? TOO_OLD,
]);

/** Runs before the app, in syntax that any browser reads, and tests the newest features in use. */
const OLD_BROWSER_SCRIPT = `if(!(window.DecompressionStream&&window.WebAssembly&&[].toSorted&&CSS.supports('selector(:has(a))')))
document.documentElement.setAttribute('data-too-old',${JSON.stringify(Object.fromEntries(TOO_OLD_BY_LANGUAGE))}[document.documentElement.lang.split('-')[0]])`;

export const metadata: Metadata = {
  applicationName: SITE_NAME,
  openGraph: { type: 'website', siteName: SITE_NAME },
  twitter: { card: 'summary_large_image' },
};

export const viewport: Viewport = { themeColor: PAGE_COLORS.light };

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang={LANGUAGES.en.locale} suppressHydrationWarning>
      <head>
        {/* Next swaps its metadata between pages, and in the gap a browser would ask for /favicon.ico. */}
        <link rel="icon" href={pathTo('icon.svg')} />
        <link rel="apple-touch-icon" href={pathTo('icon-192.png')} />
        <link rel="manifest" href={pathTo('manifest.webmanifest')} />
        <script>{EARLY_THEME_SCRIPT}</script>
        <script>{EARLY_LANGUAGE_SCRIPT}</script>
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
