import { t } from '@wordle-solver/core/base';
import { X } from 'lucide-react';
import { useEffect, useEffectEvent, useId, useRef, type ReactNode } from 'react';
import { addBackStep } from '../session/links.ts';
import { IconButton } from './layout.tsx';

interface Props {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. The browser traps the focus and handles Escape, and Back closes it. */
export function Dialog({ title, onClose, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const goBack = useRef<() => void>(undefined);
  const onBack = useEffectEvent(onClose);
  useEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return (goBack.current = addBackStep(() => onBack()));
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={titleId} closedby="any" onClose={() => goBack.current?.()}>
      <div className="dialog-head spread">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label={t('Close')} onClick={() => dialog.current?.close()} />
      </div>
      <div className="dialog-body">{children}</div>
    </dialog>
  );
}
