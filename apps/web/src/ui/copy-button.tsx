import { t } from '@wordle-solver/core/base';
import { Check, Copy } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Dialog } from './dialog.tsx';

const CONFIRM_MS = 2000;

interface Props {
  label: string;
  text: () => string;
  className?: string;
}

/** Where the clipboard is out of reach, it shows the text to copy by hand. */
export function CopyButton({ label, text, className = 'button' }: Props): ReactNode {
  const [outcome, setOutcome] = useState<'copied' | 'refused'>();
  useEffect(() => {
    if (outcome !== 'copied') return undefined;
    const timer = setTimeout(() => setOutcome(undefined), CONFIRM_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text());
      setOutcome('copied');
    } catch {
      setOutcome('refused');
    }
  };
  return (
    <>
      <button className={className} onClick={copy}>
        {outcome === 'copied' ? <Check /> : <Copy />}
        <span aria-live="polite">{outcome === 'copied' ? t('Copied') : label}</span>
      </button>
      {outcome === 'refused' && (
        <Dialog title={t('Copy this')} onClose={() => setOutcome(undefined)}>
          <textarea
            aria-label={t('Text to copy')}
            readOnly
            rows={6}
            value={text()}
            data-autofocus
            onFocus={(event) => event.target.select()}
          />
        </Dialog>
      )}
    </>
  );
}
