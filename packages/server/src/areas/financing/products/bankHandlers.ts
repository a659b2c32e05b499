import {
  bankCalls as calls,
  type BankReviewerAccount,
  type NewPartnerBank,
} from '@biopark/domain/internal';
import {
  availabilityQuerySchema,
  newPartnerBankSchema,
  partnerBankEditSchema,
} from '@biopark/domain/internal/schemas';
import type { Context } from '../../../platform/backend/context.ts';
import { freeName } from '../../../platform/backend/editableList.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { checkVersion, invalidFields, rowById } from '../../../platform/backend/refusal.ts';
import { newId } from '../../../platform/db/ids.ts';
import { contains, insertAll, listOf } from '../../../platform/db/queries.ts';
import { insertRow, revise } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { holdersOf } from '../../people/index.ts';
import { setBankAvailable } from './offerChanges.ts';
import { bankIsReferredTo } from './references.ts';

const bankById = (db: Db, id: string) => rowById(db.selectFrom('banks').selectAll(), id, '银行');

/** Everyone with the role 银行复审, and whoever has lost it but is still tied to a bank. */
async function reviewerAccounts(db: Db): Promise<BankReviewerAccount[]> {
  const users = await db
    .selectFrom('users')
    .leftJoin('bankUsers', 'bankUsers.userId', 'users.id')
    .select(['id', 'username', 'realname', 'active', 'bankId'])
    .where((eb) =>
      eb('id', 'in', holdersOf(db, ['bankReviewer'])).or(
        'id',
        'in',
        db.selectFrom('bankUsers').select('userId'),
      ),
    )
    .orderBy('username')
    .execute();
  return users.map((user) => ({ ...user, active: user.active === 1 }));
}

const columnsOf = async (db: Db, id: string, bank: NewPartnerBank) => ({
  ...(await freeName(db.selectFrom('banks'), id, bank.bankName, { bankName: '已有同名银行' })),
  contactName: bank.contactName,
  contactPhone: bank.contactPhone,
  available: bank.available ? (1 as const) : (0 as const),
});

/** An account never moves between banks in one step: it would bring one bank's offers to another. */
async function setReviewers({ db, log }: Context, bankId: string, bank: NewPartnerBank) {
  const chosen = (await reviewerAccounts(db)).filter(({ id }) => bank.userIds.includes(id));
  if (chosen.length < new Set(bank.userIds).size)
    throw invalidFields({ userIds: '只能选择具有“银行复审”角色的账号' });
  const taken = chosen.find((account) => account.bankId && account.bankId !== bankId);
  if (taken) throw invalidFields({ userIds: `${taken.realname}已属于其他银行，请先从该银行移除` });

  await db.deleteFrom('bankUsers').where('bankId', '=', bankId).execute();
  await insertAll(
    db,
    'bankUsers',
    chosen.map(({ id }) => ({ userId: id, bankId })),
  );
  const names = chosen.map(({ realname }) => realname).join('、') || '无';
  log({
    subject: 'bank',
    subjectId: bankId,
    note: `${bank.bankName}（${bank.available ? '合作中' : '已停用'}），复审账号：${names}`,
  });
}

export const bankHandlers = [
  handle(calls.list, {
    title: '合作银行列表',
    sorts: ['bankName', 'contactName', 'productNum', 'available'],
    access: 'products.manage',
    input: availabilityQuerySchema,
    async run({ db }, { name, available, ...paging }) {
      let query = db
        .selectFrom('banks')
        .selectAll()
        .select((eb) =>
          eb
            .selectFrom('productBanks')
            .select(({ fn }) => fn.countAll().as('productNum'))
            .whereRef('bankId', '=', 'banks.id')
            .as('productNum'),
        )
        .orderBy('available', 'desc')
        .orderBy('id');
      if (name) query = query.where(contains('nameKey', name));
      if (available) query = query.where('available', '=', available === '1' ? 1 : 0);
      const accounts = await reviewerAccounts(db);
      return listOf(query, paging, (row) => ({
        id: row.id,
        bankName: row.name,
        contactName: row.contactName,
        contactPhone: row.contactPhone,
        available: row.available === 1,
        reviewers: accounts.filter(({ bankId }) => bankId === row.id),
        productNum: Number(row.productNum),
        version: row.version,
      }));
    },
  }),

  handle(calls.reviewers, {
    title: '银行复审账号',
    access: 'products.manage',
    run: ({ db }) => reviewerAccounts(db),
  }),

  handle(calls.add, {
    title: '新增合作银行',
    access: 'products.manage',
    input: newPartnerBankSchema,
    async run(context, bank) {
      const { db, now } = context;
      const id = newId(now);
      await insertRow(db, 'banks', {
        ...(await columnsOf(db, id, bank)),
        id,
        createdAt: now.toISOString(),
      });
      await setReviewers(context, id, bank);
      return { id };
    },
  }),

  handle(calls.edit, {
    title: '编辑合作银行',
    access: 'products.manage',
    input: partnerBankEditSchema,
    async run(context, { id, version, ...bank }) {
      const { db } = context;
      const stored = await bankById(db, id);
      checkVersion('该银行', stored.version, version);
      const { available, ...columns } = await columnsOf(db, id, bank);
      await revise(db, 'banks', id, columns);
      await setReviewers(context, id, bank);
      if (available !== stored.available) await setBankAvailable(context, id, available);
    },
  }),

  handle(calls.delete, {
    title: '删除合作银行',
    access: 'products.manage',
    async run(context, { id }) {
      const { db, log } = context;
      const { name, available } = await bankById(db, id);
      const retired = await bankIsReferredTo(db, id);
      if (retired) {
        await revise(db, 'banks', id, {});
        if (available) await setBankAvailable(context, id, 0);
      } else {
        await db.deleteFrom('bankUsers').where('bankId', '=', id).execute();
        await db.deleteFrom('banks').where('id', '=', id).execute();
      }
      log({
        subject: 'bank',
        subjectId: id,
        action: retired ? '停用合作银行' : undefined,
        note: name,
      });
      return { retired };
    },
  }),
];
