import { freshPark } from '../../../../testing/testPark.ts';

export const MARCH = { startM: '2024.03', endM: '2024.03' };

/** What each family's bill has of its own. */
export const particulars = {
  water: { roomNum: '0101', usage: '12.5', region: 'b' },
  wattage: { roomNum: 'A1-0101', usage: '1800' },
  propertyManage: { roomNum: 'A1-0101' },
  ground: { carrier: '中试车间' },
  meetingRoom: { roomName: '路演大厅', useTime: '2024-03-05 09:00-11:00', extraService: '茶歇' },
  device: { leaseDeviceName: '流式细胞仪' },
  rent: { carrier: 'A1栋', contractNo: '旧-001', billTypeName: '押金' },
};

/** A park with its clerk and first tenant, and short ways to bill and pay in March 2024. */
export async function billPark() {
  const park = await freshPark({ months: 1 });
  const [clerk, tenant] = await Promise.all([park.as('finance'), park.as('tenant1')]);
  const [{ companyId }] = await park.rows('users', { username: 'tenant1' });
  return {
    park,
    clerk,
    tenant,
    companyId,
    add: (family, cost, changes = {}) =>
      clerk.bills[family].add({
        companyId,
        cost,
        period: '2024.03.01-2024.03.31',
        payDate: '2024-04-15',
        state: family === 'rent' ? '未付款' : '未支付',
        ...particulars[family],
        ...changes,
      }),
    /** Each share is a bill and its amount. */
    record: (kind, ...shares) =>
      clerk.receipts.record({
        kind,
        paidOn: '2026-03-18',
        method: '银行转账',
        note: '测试',
        lines: shares.map(([bill, amount]) => ({ billId: bill.id, amount })),
      }),
    current: async ({ id }) => (await clerk.bills.detail(id)).bill,
  };
}
