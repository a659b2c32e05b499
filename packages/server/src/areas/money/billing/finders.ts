import { fromFen, groupDigits } from '@biopark/domain/internal';
import type { Finder } from '../../../platform/backend/area.ts';
import { mentions } from '../../../platform/db/queries.ts';
import { pathWith } from '../../../platform/messages/pathWith.ts';
import { visibleBills } from './billQueries.ts';

export const billFinder: Finder = {
  permissions: ['bills.view'],
  async find(context, keyword, limit) {
    const numbered = visibleBills(context)
      .selectAll()
      .where('billNo', 'is not', null)
      .where(mentions(['billNo'], keyword));
    return (await numbered.orderBy('billNo', 'desc').limit(limit).execute()).map(
      ({ id, billNo, companyId, companyName, family }) => ({
        id,
        label: `${billNo} ${companyName}`,
        note: '账单',
        link: context.onlyCompany
          ? pathWith('/myBills', { id })
          : pathWith(`/bill/${family}`, { companyId, id }),
      }),
    );
  },
};

export const receiptFinder: Finder = {
  permissions: ['bills.manage'],
  async find({ db }, keyword, limit) {
    const numbered = db
      .selectFrom('receipts')
      .selectAll()
      .where(mentions(['receiptNo', 'reference'], keyword));
    return (await numbered.orderBy('id', 'desc').limit(limit).execute()).map(
      ({ id, receiptNo, companyName, amount }) => ({
        id,
        label: `${receiptNo} ${companyName} ${groupDigits(fromFen(amount))} 元`,
        note: '收款记录',
        link: pathWith('/receipts', { keyword: receiptNo }),
      }),
    );
  },
};
