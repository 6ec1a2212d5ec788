// The store that the screens share: its state, its actions and the view of it.
export * from './actions.ts';
export * from './ask-hints.ts';
export * from './entry.ts';
export * from './reducer.ts';
export * from './requests.ts';
export * from './selectors.ts';
export * from './state.ts';
export * from './store.ts';
export * from './view/boards.ts';
export * from './view/view.ts';
