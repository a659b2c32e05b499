import {
  byProviderSlot,
  matchKey,
  providerSlotLabels,
  type ReviewState,
} from '@biopark/domain/internal';
import { providerKind } from '../../areas/people/reviews/versions.ts';
import { newId } from '../../platform/db/ids.ts';
import { insertRow } from '../../platform/db/rows.ts';
import type { DemoPark } from '../demoPark.ts';
import { storeEmblem } from '../pictures.ts';
import { HOUR_MS, newApplicant, seedHistory } from './seedHistory.ts';

interface DemoProvider {
  name: string;
  industry: string;
  typeIds: string[];
  /** What it says of itself. */
  strength: string;
  state: ReviewState;
  reason?: string;
  suspension?: string;
  /** The demo account that applied. Otherwise the applicant is a new, unattached user. */
  account?: string;
}

const PROVIDERS: DemoProvider[] = [
  {
    name: '成都衡岳检测技术有限公司',
    industry: '检验检测',
    typeIds: ['testing-1', 'testing-2', 'facility-2'],
    strength: '洁净环境、纯化水与包材相容性检测',
    state: 0,
  },
  {
    name: '四川凌霜冷链物流有限公司',
    industry: '医药物流',
    typeIds: ['supply-3', 'supply-4'],
    strength: '2–8℃ 与干冰运输，全程温度记录',
    state: 0,
  },
  {
    name: '岷澜医药（成都）有限公司',
    industry: '化学制药',
    typeIds: ['research-4'],
    strength: '口服固体制剂的中试与委托生产',
    state: -1,
    reason: '服务资质证明已过有效期，请上传最新的药品生产许可证。',
    account: 'tenant2',
  },
  {
    name: '成都犇鑫生物科技有限公司',
    industry: '生物技术',
    typeIds: ['research-1', 'research-2'],
    strength: '抗体筛选与体外药效评价',
    state: 1,
    account: 'tenant1',
  },
  {
    name: '成都知闻知识产权代理有限公司',
    industry: '专业服务',
    typeIds: ['business-1', 'business-2'],
    strength: '医药专利布局与自由实施分析',
    state: 1,
  },
  {
    name: '四川净原环保工程有限公司',
    industry: '环保工程',
    typeIds: ['facility-1', 'facility-3'],
    strength: '实验室改造与危险废物收运',
    state: 1,
    suspension: '危险废物经营许可证到期，待换证后恢复。',
  },
];

/** The newest has a file for each slot. The others bind theirs into one, which is quicker to seed. */
async function storeFiles(park: DemoPark, id: string, separately: boolean) {
  const store = (name: string) => storeEmblem(park, `${name}.png`, 'provider', id);
  const bound = separately ? undefined : await store('申请材料合订本');
  const files = byProviderSlot((): string[] => []);
  for (const slot of ['form', 'licence', 'honour', 'honest'] as const)
    files[slot].push(bound ?? (await store(providerSlotLabels[slot])));
  return files;
}

export async function seedProviders(park: DemoPark): Promise<void> {
  const { db, names, users } = park;
  for (const [index, { state, reason, account = '', ...provider }] of PROVIDERS.entries()) {
    const { strength, typeIds, ...columns } = provider;
    const at = new Date(park.now.getTime() - (5 + index ** 2 * 26) * HOUR_MS);
    const [id, tel] = [newId(at), names.mobile()];
    const applicant = users.get(account) ?? (await newApplicant(park, at, tel));
    await insertRow(db, 'providers', {
      ...columns,
      ...(await seedHistory(park, providerKind, { id, applicant, at, state, reason })),
      id,
      tel,
      applicantId: applicant.id,
      ...(await db
        .selectFrom('users')
        .select('companyId')
        .where('id', '=', applicant.id)
        .executeTakeFirst()),
      version: 1,
      nameKey: matchKey(provider.name),
      typeIds: JSON.stringify(typeIds),
      detail: `<p>我们专注于<strong>${strength}</strong>。</p><ul><li><p>园区企业的需求在一个工作日内答复</p></li><li><p>可上门沟通方案，按项目报价</p></li></ul>`,
      fileIds: JSON.stringify(await storeFiles(park, id, index === 0)),
      createdAt: at.toISOString(),
    });
  }
}
