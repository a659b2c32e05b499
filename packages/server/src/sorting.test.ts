import { createTransport } from '@biopark/api-client';
import { compareText } from '@biopark/domain/internal';
import { expect, test } from 'vitest';
import { handlers } from './areaList.ts';
import { cellsOf } from './testing/sheets.ts';
import { sharedPark } from './testing/testPark.ts';

const park = sharedPark();
const lists = handlers.filter(({ sortable }) => sortable);
const rowsOf = (answer) => answer.list ?? answer.rows ?? answer.pageInfo.list;
const idOf = (row) => row.id ?? row.contractId ?? row.userId;
/** These sort by their place in a workflow or a menu, or by a field of another name. */
const RANKED = /state|status|kind|period|Period|overdueDays|amounts|isCheck/i;

/** Of these, only that equal rows stand together is checked. */
const STATES = /^(state|status|pushState)$/;
const sessions = {};

/** The account and the input with which a list has the most rows. */
async function fullest({ call }) {
  const [{ companyId }] = await park.rows('users', { username: 'tenant1' });
  const [{ activityId }] = await park.rows('signUps');
  const inputs = [{ formType: 'wf' }, { companyId }, { eventPromotionId: activityId }, {}];
  let best = { total: -1 };
  for (const account of ['admin', 'tenant1', 'expert']) {
    const { token } = await (sessions[account] ??= park.as(account));
    const transport = createTransport({ baseUrl: park.baseUrl, getToken: () => token });
    for (const input of inputs) {
      const ask = (more) => transport.send(call, { ...input, ...more });
      const answer = await ask({}).catch(() => undefined);
      const total = answer ? (answer.pageInfo ?? answer).total : -1;
      if (total > best.total) best = { total, ask, sortable: answer.sortable };
    }
  }
  return best;
}

test.each(lists.map((list) => [list.call.path, list]))(
  '%s sorts by each of its fields',
  async (_, list) => {
    const { total, ask, sortable } = await fullest(list);
    expect(sortable).toEqual([...list.sortable.keys()]);
    const pageSize = Math.min(200, Math.max(1, Math.ceil(total / 2)));
    const whole = async (order) => {
      const rows = [];
      for (let pageNum = 1; (pageNum - 1) * pageSize < total; pageNum++)
        rows.push(...rowsOf(await ask({ ...order, pageNum, pageNumber: pageNum, pageSize })));
      return rows;
    };
    const ids = (await whole({})).map(idOf).sort();
    for (const sortBy of sortable)
      for (const [sortOrder, sign] of [
        ['asc', 1],
        ['desc', -1],
      ]) {
        const rows = await whole({ sortBy, sortOrder });
        expect(rows.map(idOf).sort(), `${sortBy}: each row once`).toEqual(ids);
        const values = rows
          .map((row) => row[sortBy])
          .filter((value) => value != null && value !== '');
        if (values.some((value) => typeof value === 'object')) continue;
        const runs = values.filter((value, place) => value !== values[place - 1]);
        if (RANKED.test(sortBy) && !STATES.test(sortBy)) continue;
        const numeric = values.every((value) => !Number.isNaN(Number(value)));
        const inOrder = [...runs].sort((a, b) => sign * (numeric ? a - b : compareText(a, b)));
        expect(runs, `${sortBy} ${sortOrder}`).toEqual(
          STATES.test(sortBy) ? [...new Set(runs)] : inOrder,
        );
      }
    await expect(ask({ sortBy: 'id; drop table bills' })).rejects.toThrow('排序字段只能是');
  },
);

test('names go by pinyin and rooms by number, in the list and in its export', async () => {
  const clerk = await park.as('finance');
  const [{ companyId }] = await park.rows('users', { username: 'tenant1' });
  const rooms = ['Z1-201', 'Z1-99', 'Z1-1000', 'Z1-重庆', 'Z1-安徽', 'Z1-北京'];
  for (const [cost, roomNum] of rooms.entries())
    await clerk.bills.water.add({
      companyId,
      roomNum,
      period: '2025.01.01-2025.01.31',
      cost: `${cost + 1}`,
      state: '未支付',
      confirmed: true,
    });
  const query = { item: 'z1-', sortBy: 'roomNum' };
  const sorted = ['Z1-99', 'Z1-201', 'Z1-1000', 'Z1-安徽', 'Z1-北京', 'Z1-重庆'];
  expect((await clerk.bills.water.list(query)).rows.map((bill) => bill.roomNum)).toEqual(sorted);
  const cells = await cellsOf(await clerk.bills.water.export({ ...query, sortOrder: 'desc' }));
  expect(
    cells
      .flat()
      .map((cell) => cell?.v)
      .filter((text) => rooms.includes(text)),
  ).toEqual(sorted.reverse());
});

test.each([
  ['contracts', (api) => api.contracts, 'contractAmount', 'contractNo'],
  ['receipts', (api) => api.receipts, 'amount', 'receiptNo'],
  ['arrears', (api) => api.arrears, 'companyName', 'companyName'],
  ['demands', (api) => api.demands, 'companyName', 'companyName'],
  ['inspections', (api) => api.inspections, 'companyName', 'companyName'],
])('the export of %s follows its list', async (_, partOf, sortBy, shown) => {
  const part = partOf(await park.as('admin'));
  const order = { sortBy, sortOrder: 'desc' };
  const listed = (await part.list({ ...order, pageSize: 200 })).rows.map((row) => row[shown]);
  const exported = (await cellsOf(await part.export(order))).flat().map((cell) => cell?.v);
  expect(new Set(listed).size).toBeGreaterThan(2);
  expect(
    [...new Set(exported.filter((text) => listed.includes(text)))].slice(0, new Set(listed).size),
  ).toEqual([...new Set(listed)]);
});
