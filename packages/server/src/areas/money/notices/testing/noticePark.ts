import { transact } from '../../../../platform/backend/transact.ts';
import { freshPark } from '../../../../testing/testPark.ts';
import { issueNotices } from '../issueNotices.ts';

/** A park without bills, on 18 March 2026, and short ways to bill and notify its first tenant. */
export async function noticePark(options = {}) {
  const park = await freshPark({ companies: 4, months: 0, ...options });
  await park.store.write((db) =>
    db.updateTable('bills').set({ deletedAt: '2026-03-01T00:00:00.000Z' }).execute(),
  );
  const [clerk, tenant] = await Promise.all([park.as('finance'), park.as('tenant1')]);
  const [{ id: userId, companyId }] = await park.rows('users', { username: 'tenant1' });
  const author = { id: null, realname: '测试' };
  const work = (run) =>
    transact(park.store, park.services, { path: 'test', title: '测试', author, writes: true }, run);
  let rooms = 0;
  return {
    park,
    clerk,
    tenant,
    companyId,
    work,
    bill: (family, cost, changes = {}) =>
      clerk.bills[family].add({
        companyId,
        cost,
        roomNum: `A1-${++rooms}`,
        period: '2026.02.01-2026.02.28',
        state: '未支付',
        confirmed: true,
        ...changes,
      }),
    issue: (month = '2026.03') => work((context) => issueNotices(context, { month })),
    latest: async () => tenant.paymentNotices.detail((await tenant.myMoney.notices({})).rows[0].id),
    messages: async (where = { subject: 'paymentNotice' }) =>
      (await park.rows('messages', { userId, ...where })).sort((a, b) => a.id.localeCompare(b.id)),
  };
}
