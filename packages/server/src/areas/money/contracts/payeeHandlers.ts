import { describePayee, payeeAccountCalls, type PayeeAccountInput } from '@biopark/domain/internal';
import {
  contractNoSchema,
  contractPayeeSchema,
  idsSchema,
  pagingSchema,
  payeeAccountEditSchema,
  payeeAccountSchema,
} from '@biopark/domain/internal/schemas';
import { sql } from 'kysely';
import { eachOf } from '../../../platform/backend/batch.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { checkVersion, found, invalidFields } from '../../../platform/backend/refusal.ts';
import { newId } from '../../../platform/db/ids.ts';
import { listOf } from '../../../platform/db/queries.ts';
import { insertRow, revise } from '../../../platform/db/rows.ts';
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

async function refuseTwin(db: Db, { accountNo }: PayeeAccountInput, ownId?: string) {
  const twin = await payeeByNo(db, accountNo);
  if (twin && twin.id !== ownId) throw invalidFields({ accountNo: '该银行账号已登记' });
}

export const payeeHandlers = [
  handle(payeeAccountCalls.all, {
    title: '收款账户选项',
    access,
    run: ({ db }) => payees(db).execute(),
  }),

  handle(payeeAccountCalls.list, {
    title: '收款账户列表',
    access,
    input: pagingSchema,
    run: ({ db }, paging) => listOf(payees(db), paging, (payee) => payee),
  }),

  handle(payeeAccountCalls.add, {
    title: '新增收款账户',
    access,
    input: payeeAccountSchema,
    async run({ db, now, log }, payee) {
      await refuseTwin(db, payee);
      const id = newId(now);
      await insertRow(db, 'payeeAccounts', { ...payee, id, version: 1 });
      log({ subject: 'payeeAccount', subjectId: id, note: describePayee(payee) });
    },
  }),

  handle(payeeAccountCalls.edit, {
    title: '编辑收款账户',
    access,
    input: payeeAccountEditSchema,
    async run(context, { id, version, ...payee }) {
      const { db, log } = context;
      const stored = found(await payees(db).where('id', '=', id).executeTakeFirst(), '收款账户');
      checkVersion('该账户', stored.version, version);
      await refuseTwin(db, payee, id);
      await revise(db, 'payeeAccounts', id, payee);
      const note = `${describePayee(stored)} → ${describePayee(payee)}`;
      log({ subject: 'payeeAccount', subjectId: id, note });
      if (describePayee(stored) === describePayee(payee)) return;
      const contracts = db.selectFrom('contracts').selectAll().where('payeeId', '=', id);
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
