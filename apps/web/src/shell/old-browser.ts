const MESSAGE =
  'This browser is too old for the solver. It needs iOS or Safari 16.4, Firefox 121, or Chrome or Edge 111.';

/** Runs before the app, in syntax that any browser reads, and tests the newest features in use. */
export const OLD_BROWSER_SCRIPT = `if(!(window.DecompressionStream&&window.WebAssembly&&[].toSorted&&CSS.supports('selector(:has(a))')))
document.documentElement.setAttribute('data-too-old','${MESSAGE}')`;
