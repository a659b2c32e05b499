import { freshPark } from '../../../../testing/testPark.ts';

export const month = '2026.03';

/**
 * A park whose only price is electricity's, 0.83, and whose only meters are the two tenants', at
 * 1204.5 and ×40. The demo's drafts are gone, so nothing is pending until a meter is read.
 */
export async function monthPark(env) {
  const park = await freshPark({ months: 1, env });
  const clerk = await park.as('finance');
  const tenants = [];
  await park.store.write(async (db) => {
    for (const table of ['meterReadings', 'meters', 'prices']) await db.deleteFrom(table).execute();
    await db
      .updateTable('bills')
      .set({ deletedAt: '2026-03-01T00:00:00.000Z' })
      .where('pushedAt', 'is', null)
      .execute();
    const price = { family: 'wattage', startDate: '2020-01-01', unitPrice: '0.83', version: 1 };
    await db
      .insertInto('prices')
      .values({ id: 'price', ...price })
      .execute();
    for (const username of ['tenant1', 'tenant2']) {
      const first = (table, column, value) =>
        db.selectFrom(table).selectAll().where(column, '=', value).orderBy('id').executeTakeFirst();
      const { id: userId, companyId } = await first('users', 'username', username);
      const room = await first('rooms', 'companyId', companyId);
      await db
        .insertInto('meters')
        .values({
          id: username,
          family: 'wattage',
          roomId: room.id,
          meterKey: '',
          multiplier: '40',
          firstMonth: month,
          initialReading: '1204.5',
          version: 1,
        })
        .execute();
      tenants.push({ username, userId, companyId });
    }
  });
  const preview = () => clerk.monthlyBilling.preview({ month });
  return {
    park,
    clerk,
    tenants,
    preview,
    read: ({ username: id }, currentReading = '1260') =>
      park.store.write((db) =>
        db
          .insertInto('meterReadings')
          .values({ id, meterId: id, month, currentReading, paidBy: 'holder' })
          .execute(),
      ),
    issue: async (options) =>
      clerk.monthlyBilling.issue({ month, stamp: (await preview()).stamp }, options),
    inbox: ({ userId }) => park.rows('messages', { userId }),
    /** The live bill that was worked out from a tenant's meter. */
    billOf: async ({ username }) =>
      (await park.rows('bills', { meterId: username })).find(({ deletedAt }) => !deletedAt),
    addDraft: ({ companyId }, cost) =>
      clerk.bills.device.add({
        companyId,
        cost,
        leaseDeviceName: '冻干机',
        period: '2026.03.01-2026.03.31',
        state: '未支付',
      }),
  };
}
