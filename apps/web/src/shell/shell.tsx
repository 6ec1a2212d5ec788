'use client';

import { t } from '@wordle-solver/core/base';
import { Settings2 } from 'lucide-react';
import { usePathname } from 'next/navigation';
import type { MouseEvent, ReactNode } from 'react';
import { lazy, startTransition, useCallback, useEffect, useState } from 'react';
import { pathTo } from '../session/deployment.ts';
import { practiceSession, solverSession } from '../session/game-session.ts';
import { OpenSettings, useProfile, useWording } from '../session/hooks.ts';
import { profile } from '../session/profile.ts';
import { showTheme } from '../session/theme.ts';
import type Dialog from '../settings/settings-dialog.tsx';
import { IconButton } from '../ui/layout.tsx';
import { Problems } from '../ui/messages.tsx';
import { Navigation } from './navigation.tsx';
import { PageMetadata, SITE_NAME } from './page-metadata.tsx';

/** Long enough for the first suggestion to have the network to itself. */
const OFFLINE_COPY_DELAY_MS = 1500;

const loadSettings = (): Promise<{ default: typeof Dialog }> => import('../settings/settings-dialog.tsx');
const SettingsDialog = lazy(loadSettings);

function keepOfflineCopy(): () => void {
  const register = async (): Promise<unknown> =>
    Promise.all([loadSettings(), navigator.serviceWorker?.register(pathTo('sw.js'))]);
  // Where service workers are missing or blocked, the site just needs a connection.
  const timer = setTimeout(() => register().catch(() => undefined), OFFLINE_COPY_DELAY_MS);
  return () => clearTimeout(timer);
}

/** Moves the focus directly, since following the link would add a history entry with an outdated game. */
function skipToContent(event: MouseEvent): void {
  event.preventDefault();
  Object.assign(document.getElementById('main')!, { tabIndex: -1 }).focus();
}

/** What every page has: the navigation, the settings and the theme. */
export function Shell({ children }: { children: ReactNode }): ReactNode {
  const path = usePathname().replace(/\/?$/, '/');
  useWording();
  const { isLoaded, settings } = useProfile();
  const [shownSettings, setShownSettings] = useState<{ section?: string }>();
  const openSettings = useCallback(
    (section?: string) => startTransition(() => setShownSettings({ section })),
    [],
  );

  useEffect(() => void profile.load(), []);
  useEffect(() => (isLoaded ? showTheme(settings.theme) : undefined), [isLoaded, settings.theme, path]);
  useEffect(keepOfflineCopy, []);

  return (
    <OpenSettings value={openSettings}>
      <PageMetadata path={path} />
      <header className="masthead" data-ready={isLoaded || undefined}>
        <a className="skip button primary" href="#main" onClick={skipToContent}>
          {t('Skip to the content')}
        </a>
        <div className="brand">
          <img src={pathTo('icon.svg')} alt="" width={28} height={28} />
          <span translate="no">{SITE_NAME}</span>
        </div>
        <Navigation path={path} />
        <IconButton icon={Settings2} label={t('Settings')} onClick={() => openSettings()} />
      </header>
      {!shownSettings && <Problems />}
      {children}
      {shownSettings && (
        <SettingsDialog
          session={path === '/practice/' ? practiceSession : solverSession}
          section={shownSettings.section}
          onClose={() => setShownSettings(undefined)}
        />
      )}
    </OpenSettings>
  );
}
