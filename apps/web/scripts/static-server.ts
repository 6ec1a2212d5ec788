import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv, { type Options } from 'sirv';

export interface StaticServer {
  /** With the base path, and a slash at the end. */
  readonly url: string;
  close(): Promise<void>;
}

/** Serves an export on this machine alone, as a plain static host would. */
export async function serveStatic(
  directory: string,
  basePath = '',
  port = 0,
  setHeaders?: Options['setHeaders'],
): Promise<StaticServer> {
  const files = sirv(directory, { dev: true, etag: true, setHeaders });
  const server = createServer((request, response) => {
    const notFound = (): void => {
      response.writeHead(404, { 'Content-Type': 'text/html' }).end(readFileSync(join(directory, '404.html')));
    };
    if (!request.url?.startsWith(`${basePath}/`)) return notFound();
    request.url = request.url.slice(basePath.length);
    files(request, response, notFound);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${basePath}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
