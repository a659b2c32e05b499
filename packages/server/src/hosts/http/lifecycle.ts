import type { ServerResponse } from 'node:http';
import type { FastifyInstance } from 'fastify';
import { rsCodes } from './answers.ts';

const SLOW_MS = 10_000;

/** One line for each request. It names the route and not the URL, whose query holds users' text. */
export function logRequests(app: FastifyInstance): void {
  app.addHook('onResponse', async (request, reply) => {
    const ms = Math.round(reply.elapsedTime);
    const { method, ip, routeOptions } = request;
    const outcome = { status: reply.statusCode, rsCode: rsCodes.get(reply), ms };
    const line = { method, path: routeOptions.url, ip, ...outcome };
    if (ms >= SLOW_MS) request.log.warn(line, 'slow request');
    else request.log.info(line, 'request');
  });
}

/**
 * Makes `close` wait for the requests under way and for nothing else. By itself it would also wait
 * for their connections to time out, and for those that a browser opened in advance.
 */
export function drainOnClose(app: FastifyInstance): void {
  let underWay = 0;
  let closing = false;
  const settle = () => {
    if (closing && underWay === 0) setImmediate(() => app.server.closeAllConnections());
  };
  app.server.on('request', (_request, response: ServerResponse) => {
    underWay++;
    response.once('close', () => {
      underWay--;
      settle();
    });
  });
  app.addHook('preClose', async () => {
    closing = true;
    settle();
  });
}
