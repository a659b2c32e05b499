import {
  addDays,
  matchKey,
  REGIONS,
  VISIT_METHODS,
  type CompanyDocumentKind,
} from '@biopark/domain/internal';
import { createCompany } from '../../areas/people/companies/companies.ts';
import { newId } from '../../platform/db/ids.ts';
import { insertAll } from '../../platform/db/queries.ts';
import { updateRow } from '../../platform/db/rows.ts';
import type { Tables } from '../../platform/db/store.ts';
import type { DemoPark } from '../demoPark.ts';
import { storeDocument } from '../documents.ts';
import { logPastSteps, type PastStep } from '../pastSteps.ts';

/** Name, parent and staff. A parent comes before its children. */
const DEPARTMENTS: [string, string | null, string[]][] = [
  ['园区运营中心', null, ['admin']],
  ['企业服务部', '园区运营中心', ['service']],
  ['招商组', '企业服务部', []],
  ['宣传组', '企业服务部', ['editor']],
  ['财务部', '园区运营中心', ['finance']],
  ['安全环保部', '园区运营中心', ['safety', 'guard']],
  ['科技金融中心', null, ['reviewer']],
];

const SOURCES = ['招商推介会', '园内企业推荐', '政府部门推荐', '官网咨询', '高校成果转化'];

const OUTSIDE_COMPANIES = [
  '重庆渝澜核酸药物有限公司',
  '苏州砚川抗体技术有限公司',
  '绵阳涪源医用材料有限公司',
];

/** Days ago, content, and in how many days from today it is to be followed up. */
const VISITS: [number, string, number | null, result?: string][] = [
  [9, '计划明年扩建中试线，约需 300 平方米，希望优先考虑同层房间。', 0],
  [12, '有意向迁入，关心危废处置和实验室承重，已发送园区资料。', -2],
  [3, '正在准备高新技术企业认定，需要对接知识产权服务商。', 7],
  [20, '反映晚间班车班次不足。', -10, '已增加 21:00 一班，企业表示满意'],
  [26, '例行回访，经营正常，暂无诉求。', null],
];

const DOCUMENTS: [CompanyDocumentKind, string, number | null][] = [
  ['营业执照', '营业执照副本', null],
  ['生产经营许可', '病原微生物实验室备案凭证', 18],
  ['资质证书', '科技型中小企业证书', -40],
];

async function seedStaffing({ db, now, users }: DemoPark) {
  const ids = new Map(DEPARTMENTS.map(([name]) => [name, newId(now)]));
  const idOf = (name: string) => ids.get(name) ?? '';
  const userIds = (usernames: string[]) => usernames.flatMap((name) => users.get(name)?.id ?? []);
  await insertAll(
    db,
    'departments',
    DEPARTMENTS.map(([name, parent]) => ({
      id: idOf(name),
      name,
      parentId: parent && idOf(parent),
      version: 1,
    })),
  );
  await insertAll(
    db,
    'departmentMembers',
    DEPARTMENTS.flatMap(([name, , staff]) =>
      userIds(staff).map((userId) => ({ userId, departmentId: idOf(name) })),
    ),
  );
  await insertAll(
    db,
    'regionDuties',
    REGIONS.slice(0, -2).map((region, index) => ({
      region,
      stewardIds: JSON.stringify(userIds(index % 3 === 2 ? ['service', 'safety'] : ['safety'])),
      version: 2,
    })),
  );
}

/** Gives the ids of the outside companies. */
async function seedSources({ db, now, names, companies, users }: DemoPark): Promise<string[]> {
  const sources = SOURCES.map((name) => ({
    id: newId(now),
    name,
    nameKey: matchKey(name),
    version: 1,
  }));
  await insertAll(db, 'companySources', sources);
  await db
    .updateTable('companies')
    .set({ officerId: users.get('service')?.id })
    .where('serviceOfficer', 'is not', null)
    .execute();
  for (const [index, { id }] of companies.slice(0, 60).entries())
    await updateRow(db, 'companies', id, { sourceId: sources[(index % 7) % 4]?.id });

  const ids: string[] = [];
  for (const [index, name] of OUTSIDE_COMPANIES.entries())
    ids.push(
      await createCompany(db, new Date(now.getTime() - (40 - index * 9) * 86_400_000), {
        name,
        contactName: names.person(),
        contactTel: names.mobile(),
        sourceId: sources[index]?.id,
        settled: 0,
      }),
    );
  return ids;
}

async function seedVisits({ db, today, companies, users, names }: DemoPark, outsideId?: string) {
  const by = users.get('service');
  if (!by) return;
  const visited = [
    companies[0]?.id,
    outsideId,
    companies[1]?.id,
    companies[0]?.id,
    companies[2]?.id,
  ];
  const at = (days: number) => new Date(`${addDays(today, days)}T07:00:00Z`);
  const steps: PastStep[] = [];
  const notes = VISITS.map(([daysAgo, content, due, result], index): Tables['visitNotes'] => {
    const id = newId(at(-daysAgo));
    const followed = result && due !== null ? at(due) : undefined;
    steps.push({ subjectId: id, at: at(-daysAgo), by, action: '记录走访' });
    if (followed) steps.push({ subjectId: id, at: followed, by, action: '跟进走访', note: result });
    return {
      id,
      companyId: visited[index] ?? '',
      visitDate: addDays(today, -daysAgo),
      method: VISIT_METHODS[index % VISIT_METHODS.length] ?? '上门走访',
      interviewee: names.person(),
      content,
      followUpOn: due === null ? null : addDays(today, due),
      followedAt: followed?.toISOString() ?? null,
      authorId: by.id,
      version: 1,
    };
  });
  await insertAll(db, 'visitNotes', notes);
  await logPastSteps(db, 'visitNote', steps);
}

async function seedDocuments(park: DemoPark) {
  const { db, today, companies, users } = park;
  const at = new Date(`${addDays(today, -60)}T03:00:00Z`);
  const documents: Tables['companyDocuments'][] = [];
  for (const [index, company] of companies.slice(0, 2).entries()) {
    for (const [kind, title, days] of index === 0 ? DOCUMENTS : DOCUMENTS.slice(0, 1)) {
      const id = newId(at);
      documents.push({
        id,
        companyId: company.id,
        kind,
        title,
        fileId: await storeDocument(
          park,
          `${title}.txt`,
          `${company.name} ${title}（演示）`,
          'companyDocument',
          id,
        ),
        expiresOn: days === null ? null : addDays(today, days),
        uploaderName: users.get(`tenant${index + 1}`)?.realname ?? '',
        createdAt: at.toISOString(),
      });
    }
  }
  await insertAll(db, 'companyDocuments', documents);
}

export async function seedOrganisation(park: DemoPark): Promise<void> {
  await seedStaffing(park);
  const [outsideId] = await seedSources(park);
  await seedVisits(park, outsideId);
  await seedDocuments(park);
}
