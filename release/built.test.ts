import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import Fastify from 'fastify';
import { expect, onTestFinished, test } from 'vitest';
import { visitor } from '../scenarios/testing/browser.ts';
import { root } from '../scripts/run.js';

test('the built libraries load in plain Node, and a widget renders there', () => {
  const program = `
    import { createApiClient } from '@biopark/api-client';
    import { BillTable, BioparkProvider } from '@biopark/ui';
    import { createElement as h } from 'react';
    import { renderToString } from 'react-dom/server';
    createApiClient({ baseUrl: '/' });
    const page = { rows: [], total: 0, summary: { companyNum: 0, costSum: '1234.50', paidSum: '1234.50', remainingSum: '0.00', refundableSum: '0.00' } };
    console.log(renderToString(h(BioparkProvider, {}, h(BillTable, { family: 'water', page }))));`;
  expect(
    execFileSync(process.execPath, ['--input-type=module', '-e', program], {
      cwd: root,
    }).toString(),
  ).toContain('1,234.50');
});

test('the static catalogue runs a page story under a sub-path', async () => {
  const server = Fastify({ forceCloseConnections: true }).register(fastifyStatic, {
    root: join(root, 'storybook-static'),
    prefix: '/storybook/',
  });
  const origin = await server.listen({ port: 0, host: '127.0.0.1' });
  onTestFinished(() => server.close());
  const { page, sees } = await visitor(`${origin}/storybook/`);
  await page.goto('iframe.html?id=页面-账单管理-水费账单--imported');
  await sees('导入成功：新增 8 条');
});
