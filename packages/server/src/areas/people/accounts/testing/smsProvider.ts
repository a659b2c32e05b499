import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** A loopback stand-in for an SMS provider. A test may change its `status` and `answer`. */
export async function smsProvider(status = 200) {
  const provider = { url: '', status, answer: { Code: 'OK' }, received: [] };
  const server = createServer(async (request, response) => {
    provider.received.push({ headers: request.headers, body: await text(request) });
    response
      .writeHead(provider.status, { connection: 'close', location: '/elsewhere' })
      .end(JSON.stringify(provider.answer));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close());
  provider.url = `http://127.0.0.1:${server.address().port}`;
  return provider;
}
