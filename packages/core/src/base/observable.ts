/** A value that tells its listeners when it is set, in the form that `useSyncExternalStore` takes. */
export class Observable<T> {
  private readonly listeners = new Set<() => void>();

  constructor(protected state: T) {}

  readonly getState = (): T => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  protected setState(state: T): void {
    this.state = state;
    for (const listener of this.listeners) listener();
  }
}
