import type { EnginePort, FromEngine } from '@wordle-solver/core/client';

/** Starts one more engine in a worker that runs engine.ts. */
export function connect(worker: Worker, onMessage: (message: FromEngine) => void): EnginePort {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(null, [port2]);
  port1.onmessage = (event: MessageEvent<string>) => onMessage(JSON.parse(event.data) as FromEngine);
  return {
    post: (message) => port1.postMessage(message),
    close() {
      port1.onmessage = null;
      port1.postMessage('close');
    },
  };
}
