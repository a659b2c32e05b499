import { CALLER_STAMP_HEADER, IDEMPOTENCY_HEADER, TOKEN_HEADER } from '@biopark/domain/internal';
import type { FastifyInstance } from 'fastify';
import type { Settings } from '../node/settings.ts';
import fastifyCors from '@fastify/cors';
import fastifyHelmet from '@fastify/helmet';

/** The longest that Chromium keeps the answer to a preflight. */
const PREFLIGHT_SECONDS = 7200;

/** Tells browsers what our pages may load, and whose pages may call us. */
export async function addBrowserPolicy(
  app: FastifyInstance,
  { allowedOrigins }: Settings,
): Promise<void> {
  const shared = allowedOrigins.length > 0;
  await app.register(fastifyHelmet, {
    // Parks often serve plain HTTP on an intranet; HSTS and upgrades belong to the TLS proxy.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    // A portal's <img> sends no origin to check. Without the token it reaches only what is published.
    crossOriginResourcePolicy: { policy: shared ? 'cross-origin' : 'same-origin' },
    contentSecurityPolicy: {
      directives: {
        upgradeInsecureRequests: null,
        imgSrc: ["'self'", 'data:', 'blob:'],
        frameSrc: ['blob:'],
        objectSrc: ['blob:'],
      },
    },
  });
  if (shared)
    await app.register(fastifyCors, {
      origin: allowedOrigins,
      methods: ['GET', 'POST'],
      allowedHeaders: ['Content-Type', TOKEN_HEADER, IDEMPOTENCY_HEADER],
      exposedHeaders: ['Content-Disposition', CALLER_STAMP_HEADER],
      maxAge: PREFLIGHT_SECONDS,
    });
}
