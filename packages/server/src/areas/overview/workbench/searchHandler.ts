import { workbenchCalls, type RecordHit } from '@biopark/domain/internal';
import { recordSearchSchema } from '@biopark/domain/internal/schemas';
import { handle } from '../../../platform/backend/handler.ts';
import { acrossCompanies } from '../../../platform/db/companyTables.ts';
import { mentions } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import { companyNamed } from '../../../platform/directory/companyNamed.ts';

const HITS_OF_A_KIND = 5;

async function companyHits(db: Db, keyword: string): Promise<RecordHit[]> {
  const rows = await db
    .selectFrom('companies')
    .select(['id', 'name', 'settled', 'movedOutOn'])
    .where((eb) =>
      eb.or([companyNamed('companies.id', keyword), mentions(['creditCode'], keyword)]),
    )
    .orderBy('settled', 'desc')
    .orderBy('id')
    .limit(HITS_OF_A_KIND)
    .execute();
  return rows.map(({ id, name, settled, movedOutOn }) => ({
    id,
    label: name,
    note: settled ? '企业' : movedOutOn ? '企业（已迁出）' : '园外企业',
    link: `/companyManageInformation?companyId=${id}`,
  }));
}

async function contractHits(db: Db, keyword: string): Promise<RecordHit[]> {
  const rows = await db
    .selectFrom('contracts')
    .innerJoin('companies', 'companies.id', 'contracts.companyId')
    .select(['contracts.id', 'contractNo', 'companies.name'])
    .where((eb) =>
      eb.or([
        mentions(['contractNo', 'roomNumber'], keyword),
        companyNamed('companies.id', keyword),
      ]),
    )
    .orderBy('endDate', 'desc')
    .orderBy('contracts.id')
    .limit(HITS_OF_A_KIND)
    .execute();
  return rows.map(({ id, contractNo, name }) => ({
    id,
    label: `${contractNo} ${name}`,
    note: '合同',
    link: `/contractManage?contractNo=${encodeURIComponent(contractNo)}`,
  }));
}

export const searchHandler = handle(workbenchCalls.search, {
  title: '搜索企业与合同',
  access: 'user',
  input: recordSearchSchema,
  run: async ({ db, user: { permissions } }, { keyword }) => [
    ...(permissions.includes('companies.view') ? await companyHits(db, keyword) : []),
    ...(permissions.includes('contracts.manage')
      ? await contractHits(acrossCompanies(db), keyword)
      : []),
  ],
});
