import { expect, test, vi } from 'vitest';
import { drawPdf } from '../../../hosts/node/drawPdf.ts';
import { receiptDocument } from './receiptDocument.ts';
import { billPark } from './testing/billPark.ts';

async function printingPark() {
  const made = await billPark();
  const drawn = vi.spyOn(made.park.services, 'pdf');
  const print = async (api, { id }) => {
    const file = await api.receipts.pdf(id);
    const [document] = drawn.mock.lastCall;
    return { file, document, text: JSON.stringify(document.blocks) };
  };
  return { ...made, print };
}

test('a receipt prints its shares, its deposit and its total, for the park and its own company', async () => {
  const { park, clerk, tenant, add, record, print } = await printingPark();
  const [water, deposit] = [await add('water', '162.5'), await add('rent', '18000')];
  const receipt = await record('payment', [water, '162.5'], [deposit, '18000']);

  const { file, document, text } = await print(tenant, receipt);
  expect(file.name).toBe(`收据_${receipt.companyName}_${receipt.receiptNo}.pdf`);
  expect(await file.slice(0, 5).text()).toBe('%PDF-');
  expect(document.stamp).toBeUndefined();
  for (const words of [
    '水费 0101',
    '18,162.50 元',
    '壹万捌仟壹佰陆拾贰元伍角整',
    '押金 18,000.00 元',
    `经办人：${receipt.recordedBy}`,
    '不是税务发票',
  ])
    expect(text).toContain(words);
  expect(text).not.toContain(receipt.note);
  await expect((await park.as('tenant2')).receipts.pdf(receipt.id)).rejects.toThrow('不存在');

  const refund = await record('refund', [deposit, '100']);
  expect((await print(clerk, refund)).document.title).toBe('退款单');
});

test('a reversed receipt is stamped for the park, and withheld from the company', async () => {
  const { clerk, tenant, add, record, print } = await printingPark();
  const receipt = await record('payment', [await add('water', '100'), '100']);
  await clerk.receipts.reverse({ id: receipt.id, reason: '是另一家的款' });
  const { document, text } = await print(clerk, receipt);
  expect(document.stamp).toBe('已冲销');
  expect(text).not.toContain('另一家');
  await expect(tenant.receipts.pdf(receipt.id)).rejects.toThrow('已由园区冲销');
});

test('sixty bills go on over pages, with the credit and a new name', async () => {
  const document = receiptDocument({
    receipt: {
      receiptNo: 'SK202603180001',
      kind: 'payment',
      companyName: '成都犇鑫生物医药科技'.repeat(6),
      amount: 60 * 1_234_567_89 + 3552,
      paidOn: '2026-03-18',
      method: '银行转账',
      reference: '9'.repeat(50),
      recordedBy: '财务',
      createdAt: '2026-03-18T02:00:00.000Z',
      reversedAt: null,
    },
    presentName: '犇鑫制药',
    shares: Array.from({ length: 60 }, (_, at) => ({
      label: `租金 ${'A1栋-0101、'.repeat(at % 9 === 0 ? 5 : 1)}（2026.01.01-2026.03.31）`,
      billNo: `HT20260001-0${at + 10}`,
      isDeposit: false,
      amount: 1_234_567_89,
    })),
  });
  expect(JSON.stringify(document)).toMatch(/现名犇鑫制药.*预收款 35\.52 元/);
  const source = Buffer.from(await drawPdf(document)).toString('latin1');
  expect(source.match(/\/Type \/Page\n/g).length).toBeGreaterThan(1);
});
