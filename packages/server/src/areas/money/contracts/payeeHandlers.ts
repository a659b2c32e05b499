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
import { invalidFields } from '../../../platform/backend/refusal.ts';
import { listOf } from '../../../platform/db/queries.ts';
import { revise } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { contractByNo, payeeByNo } from './contractQueries.ts';
import { chosenPayeeId, reportPayeeChange } from './saveContract.ts';
import { tellOfPayee } from './tellTenant.ts';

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

export const payeeHandlers = [
  handle(payeeAccountCalls.all, {
    title: '收款账户选项',
    access,
    run: ({ db }) => payees(db).execute(),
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
      const own = await accounts.where('id', 'in', leases).execute();
      const all = own.length > 0 ? [] : await accounts.execute();
      return all.length === 1 ? all : own;
    },
  }),

  handle(payeeAccountCalls.list, {
    title: '收款账户列表',
    sorts: ['accountName', 'accountBank', 'accountNo', 'contractCount'],
    access,
    input: pagingSchema,
    run: ({ db }, paging) => listOf(payees(db), paging, (payee) => payee),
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
