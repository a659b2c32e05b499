import type { Finder } from '../../../platform/backend/area.ts';
import { mentions } from '../../../platform/db/queries.ts';
import { companyNamed } from '../../../platform/directory/companyNamed.ts';
import { allContracts } from './contractQueries.ts';

export const contractFinder: Finder = {
  permissions: ['contracts.manage'],
  async find(context, keyword, limit) {
    const rows = await allContracts(context)
      .where((eb) =>
        eb.or([
          mentions(['contractNo', 'roomNumber'], keyword),
          companyNamed('companies.id', keyword),
        ]),
      )
      .clearOrderBy()
      .orderBy('endDate', 'desc')
      .orderBy('contracts.id')
      .limit(limit)
      .execute();
    return rows.map(({ id, contractNo, tenantName }) => ({
      id,
      label: `${contractNo} ${tenantName}`,
      note: '合同',
      link: `/contractManage?contractNo=${encodeURIComponent(contractNo)}`,
    }));
  },
};
