import { createContext } from 'react';

/** Lets a page open the settings dialog, which the shell owns. */
export const OpenSettings = createContext<(() => void) | undefined>(undefined);
