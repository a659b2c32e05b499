import { expect, test } from 'vitest';
import { terminations } from '../../../platform/db/migrations/032-terminations.ts';
import { ddl } from '../../../platform/db/migrations/ddl.ts';
import { freshPark } from '../../../testing/testPark.ts';
import { approvedLease, figures, figuresOf, messagesOn, PAYEE } from './testing/leases.ts';

test('stored terminations can be withdrawn or settled, and stored bills take their room', async () => {
  const park = await freshPark({ companies: 8, months: 1 });
  const api = await park.as('finance');
  const run = (statements) => park.store.alter((db) => ddl(db, statements));
  const byHand = await approvedLease(park, api, 'O-1');
  const untouched = await approvedLease(park, api, 'O-2');
  await api.bills.rent.delete([untouched.bills[3].id]);
  await api.bills.rent.edit({ ...untouched.bills[1], carrier: '另一间' });
  await api.contracts.noticePdf(byHand.bills[0].id);

  // As version 0.1.0 left them: the later bills deleted, and the one that spans the day whole.
  for (const { id } of [byHand, untouched])
    await api.contracts.terminate({ id, terminatedOn: '2026-06-30', reason: '退租' });
  await run(`
    update contracts set terminated_on = '2026-04-15', room_number = '新房间' where contract_no like 'O-%'`);
  await api.bills.rent.edit({ ...byHand.bills[1], cost: '6000' });
  await api.bills.rent.edit({
    ...byHand.bills[1],
    version: 2,
    cost: '5000',
    period: '2026.04.01-2026.04.15',
  });
  await run(`update payee_accounts set account_no = '62000001' where account_no = '${PAYEE}'`);
  await run(
    'drop table terminated_bills; drop table moved_out_contracts; drop table untold_payees',
  );
  await park.store.alter(terminations);

  await park.doChores();
  await park.doChores();
  expect(await messagesOn(park, 'O-', '收款账户已变更')).toEqual([
    expect.stringMatching(`O-1.+62000001.+${PAYEE}`),
  ]);

  const revision = ({ id }) => ({ id, version: 3, reason: '更正' });
  await api.contracts.withdrawTermination(revision(byHand));
  expect(await figuresOf(api, 'O-1')).toEqual(byHand.bills.map(figures));
  expect((await api.contractBills.bills('O-1'))[0].noticeAccountNo).toBe(PAYEE);

  expect(await api.contractBills.bills('O-2')).toMatchObject([
    { carrier: '新房间' },
    { carrier: '另一间', cost: '30000.00' },
  ]);
  expect((await api.contracts.detail(untouched.id)).warnings).toContainEqual(
    expect.stringMatching('超出终止日期'),
  );
  await api.contracts.correctTermination({ ...revision(untouched), terminatedOn: '2026-04-15' });
  expect((await api.contractBills.bills('O-2'))[1].cost).toBe('5000.00');
  await api.contracts.withdrawTermination({ ...revision(untouched), version: 4 });
  expect(await figuresOf(api, 'O-2')).toEqual(untouched.bills.slice(0, 3).map(figures));
});
