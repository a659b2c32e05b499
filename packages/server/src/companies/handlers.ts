import { companyCalls } from '@biopark/domain';
import { companyQuerySchema } from '@biopark/domain/schemas';
import { handle } from '../backend/handler.ts';
import { contains, listOf } from '../db/queries.ts';

export const companyHandlers = [
  handle(companyCalls.list, {
    title: '查找企业',
    access: 'companies.view',
    input: companyQuerySchema,
    run({ db, onlyCompany }, { name, ...paging }) {
      let query = db.selectFrom('companies').select(['id', 'name']).orderBy('id', 'desc');
      if (onlyCompany) query = query.where('id', '=', onlyCompany);
      if (name) query = query.where(contains('nameKey', name));
      return listOf(query, paging, (company) => company);
    },
  }),
];
