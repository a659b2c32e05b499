import { expect, test } from 'vitest';
import { handlers } from './areaList.ts';

test('every export is slow, and no template or record’s own file waits its turn behind them', () => {
  const downloads = handlers.filter(({ call }) => call.transport === 'download');
  const quick = downloads.filter(({ slow, call }) => !slow && call.shape !== 'template');
  expect(quick.map(({ call }) => call.path).sort()).toEqual([
    '/api/home/file/{id}',
    '/contractBills/exportNoticePdf',
    '/form/download/{id}',
    '/form/view/{id}',
    '/leaseSettlements/pdf',
    '/paymentNotices/exportPdf',
    '/receipts/pdf',
  ]);
  expect(downloads.filter(({ slow, call }) => slow && call.shape === 'template')).toEqual([]);
});
