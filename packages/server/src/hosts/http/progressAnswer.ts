import { PassThrough } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { rsCodes, send, type Answered } from './answers.ts';

/** Work that ends sooner is answered plainly, with its own HTTP status. */
const QUIET_MS = 250;

/**
 * An answer that tells of long work while it goes on: one space for each percent, then the JSON, which
 * any parser reads as it would without them. It needs no second call and no state among instances.
 */
export function progressAnswer(reply: FastifyReply) {
  let stream: PassThrough | undefined;
  let told = 0;
  const start = performance.now();
  return {
    advance(fraction: number): void {
      const percent = Math.min(Math.floor(fraction * 100), 99);
      if (percent <= told || performance.now() - start < QUIET_MS) return;
      if (!stream) {
        stream = new PassThrough();
        void reply
          .type('application/json; charset=utf-8')
          .headers({ 'Cache-Control': 'no-store, no-transform', 'X-Accel-Buffering': 'no' })
          .send(stream);
      }
      stream.write(' '.repeat(percent - told));
      told = percent;
    },
    /** Once progress was told the status is 200, and only `rsCode` shows a fault. */
    finish(answered: Answered): FastifyReply {
      if (!stream) return send(reply, answered);
      rsCodes.set(reply, answered.body.rsCode);
      stream.end(JSON.stringify(answered.body));
      return reply;
    },
  };
}
