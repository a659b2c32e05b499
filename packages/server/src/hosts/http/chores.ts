import type { FastifyInstance } from 'fastify';
import type { Backend } from '../../platform/backend/backend.ts';

const PAUSE_MS = 60_000;

/** Does the areas' chores once the app listens, and again after each pause until it closes. */
export function keepDoingChores(app: FastifyInstance, backend: Backend): void {
  let timer: NodeJS.Timeout | undefined;
  let round = Promise.resolve();
  let closing = false;
  const start = () => {
    round = backend
      .doChores()
      .catch((error: unknown) => app.log.error({ err: error }, 'a chore failed'))
      .then(() => {
        if (!closing) timer = setTimeout(start, PAUSE_MS).unref();
      });
  };
  app.addHook('onListen', async () => start());
  app.addHook('onClose', async () => {
    closing = true;
    clearTimeout(timer);
    await round;
  });
}
