import { describePayee, payeeAccountCalls } from '@biopark/domain/internal';
import {
  contractNoSchema,
  contractPayeeSchema,
  idsSchema,
  pagingSchema,
  payeeAccountSchema,
} from '@biopark/domain/internal/schemas';
import { sql } from 'kysely';
import { eachOf } from '../../../platform/backend/batch.ts';
import { editableList } from '../../../platform/backend/editableList.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { invalidFields, rowById } from '../../../platform/backend/refusal.ts';
import { countOf, listOf } from '../../../platform/db/queries.ts';
import { revise, updateRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { defaultPayee } from '../billing/payees.ts';
import { contractByNo, payeeByNo } from './contractQueries.ts';
import { chosenPayeeId, reportPayeeChange } from './saveContract.ts';
import { tellOfDefaultPayee, tellOfPayee } from './tellTenant.ts';

const access = 'contracts.manage';

const payees = (db: Db) =>
  db
    .selectFrom('payeeAccounts')
    .selectAll()
    .select(
      sql<number>`(select count(*) from contracts where payee_id = payee_accounts.id)`.as(
        'contractCount',
      ),
    )
    .orderBy('id');

/** The only account is the default without being marked. */
async function showPayee(db: Db) {
  const usual = await defaultPayee(db);
  return <Row extends { id: string }>(row: Row) => ({ ...row, isDefault: row.id === usual?.id });
}

/** Notices name the default account, so it goes only when the park has no other and has issued none. */
const needsDefault = async (db: Db) =>
  (await countOf(db.selectFrom('payeeAccounts'))) > 1 ||
  (await countOf(db.selectFrom('paymentNotices'))) > 0;

export const payeeHandlers = [
  handle(payeeAccountCalls.all, {
    title: '收款账户选项',
    access,
    run: async ({ db }) => (await payees(db).execute()).map(await showPayee(db)),
  }),

  handle(payeeAccountCalls.mine, {
    title: '本企业的付款账户',
    access: 'bills.view',
    async run({ db }) {
      const accounts = db
        .selectFrom('payeeAccounts')
        .select(['accountName', 'accountBank', 'accountNo'])
        .orderBy('id');
      const leases = db.selectFrom('contracts').select('payeeId').where('reviewState', '=', 1);
      const usual = (await defaultPayee(db))?.id ?? '';
      return accounts.where((eb) => eb('id', 'in', leases).or('id', '=', usual)).execute();
    },
  }),

  handle(payeeAccountCalls.list, {
    title: '收款账户列表',
    sorts: ['accountName', 'accountBank', 'accountNo', 'contractCount'],
    access,
    input: pagingSchema,
    run: async ({ db }, paging) => listOf(payees(db), paging, await showPayee(db)),
  }),

  ...editableList(payeeAccountCalls, {
    table: 'payeeAccounts',
    noun: '账户',
    titles: { add: '新增收款账户', edit: '编辑收款账户' },
    subject: 'payeeAccount',
    access,
    schema: payeeAccountSchema,
    async columns({ db }, payee, id) {
      const twin = await payeeByNo(db, payee.accountNo);
      if (twin && twin.id !== id) throw invalidFields({ accountNo: '该银行账号已登记' });
      // The only account stays the default when a second joins it.
      const usual = await defaultPayee(db);
      if (usual) await updateRow(db, 'payeeAccounts', usual.id, { isDefault: 1 });
      return payee;
    },
    describe: (payee, stored) =>
      (stored ? `${describePayee(stored)} → ` : '') + describePayee(payee),
    async afterEdit(context, payee, stored) {
      if (describePayee(stored) === describePayee(payee)) return;
      const contracts = context.db
        .selectFrom('contracts')
        .selectAll()
        .where('payeeId', '=', stored.id);
      for (const contract of await contracts.orderBy('id').execute())
        await tellOfPayee(context, contract, stored.accountNo, payee);
      if (stored.id === (await defaultPayee(context.db))?.id)
        await tellOfDefaultPayee(context, stored, { ...payee, id: stored.id });
    },
  }),

  handle(payeeAccountCalls.makeDefault, {
    title: '设为默认收款账户',
    access,
    async run(context, { id }) {
      const { db, log } = context;
      const payee = await rowById(db.selectFrom('payeeAccounts').selectAll(), id, '收款账户');
      const former = await defaultPayee(db);
      log({ subject: 'payeeAccount', subjectId: id, note: describePayee(payee) });
      if (former?.id === id) return;
      await updateRow(db, 'payeeAccounts', id, { isDefault: 1 });
      if (!former) return;
      await updateRow(db, 'payeeAccounts', former.id, { isDefault: 0 });
      await tellOfDefaultPayee(context, former, payee);
    },
  }),

  handle(payeeAccountCalls.delete, {
    title: '删除收款账户',
    access,
    input: idsSchema('删除'),
    async run({ db, log }, { ids }) {
      return eachOf(ids, async (id) => {
        const payee = await payees(db).where('id', '=', id).executeTakeFirst();
        if (!payee) return { reason: '收款账户不存在' };
        if (payee.contractCount > 0)
          return { label: payee.accountNo, reason: `仍有 ${payee.contractCount} 份合同使用该账户` };
        if (id === (await defaultPayee(db))?.id && (await needsDefault(db)))
          return { label: payee.accountNo, reason: '这是默认账户，请先另设一个' };
        await db.deleteFrom('payeeAccounts').where('id', '=', id).execute();
        log({ subject: 'payeeAccount', subjectId: id, note: describePayee(payee) });
        return undefined;
      });
    },
  }),

  handle(payeeAccountCalls.ofContract, {
    title: '合同的收款账户',
    access,
    input: contractNoSchema,
    run: async (context, { contractNo }) => ({
      accountNo: (await contractByNo(context, contractNo)).accountNo,
    }),
  }),

  handle(payeeAccountCalls.assign, {
    title: '修改收款账户',
    access,
    input: contractPayeeSchema,
    async run(context, { contractNo, accountNo }) {
      const contract = await contractByNo(context, contractNo);
      await revise(context.db, 'contracts', contract.id, {
        payeeId: await chosenPayeeId(context.db, accountNo),
      });
      await reportPayeeChange(context, contract, accountNo);
    },
  }),
];
