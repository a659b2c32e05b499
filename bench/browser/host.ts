import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
};

/**
 * One origin for all: it serves the peers' builds, compressed and cached as the admin's are, and passes
 * the rest on to the park's server.
 */
export async function startHost(peersBuild: string, parkOrigin: string) {
  const files = new Map(
    readdirSync(peersBuild, { recursive: true, encoding: 'utf8' })
      .filter((name) => extname(name) in TYPES)
      .map((name) => [
        `/${name.replaceAll('\\', '/')}`,
        brotliCompressSync(readFileSync(join(peersBuild, name))),
      ]),
  );
  const server = createServer((asked, reply) => {
    const { url = '/', method, headers } = asked;
    const file = files.get(url);
    if (file)
      return reply
        .writeHead(200, {
          'content-type': TYPES[extname(url)],
          'content-encoding': 'br',
          'cache-control': url.endsWith('.html') ? 'no-cache' : 'max-age=31536000, immutable',
        })
        .end(file);
    asked.pipe(
      request(parkOrigin + url, { method, headers }, (answer) =>
        answer.pipe(reply.writeHead(answer.statusCode ?? 502, answer.headers)),
      ),
    );
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}
