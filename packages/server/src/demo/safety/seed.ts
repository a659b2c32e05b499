import {
  addDays,
  startOfParkDay,
  type HazardState,
  type HazardType,
} from '@biopark/domain/internal';
import { newHazard } from '../../areas/operations/safety/hazardChanges.ts';
import type { HazardRow, InspectionRow } from '../../areas/operations/safety/tables.ts';
import type { Author } from '../../platform/backend/context.ts';
import { newId } from '../../platform/db/ids.ts';
import { insertAll } from '../../platform/db/queries.ts';
import type { DemoPark } from '../demoPark.ts';
import { logPastSteps, type PastStep } from '../pastSteps.ts';
import { storeEmblem } from '../pictures.ts';

/** Type, finding, advice and what the company then reports. */
const FINDINGS: [HazardType, string, string, string][] = [
  ['消防安全', '走廊灭火器压力不足', '更换灭火器，并每月点检', '已更换两具灭火器，点检卡已张贴'],
  ['危化品储存及使用', '试剂柜内酸碱混放', '分柜存放，加装防泄漏托盘', '已分柜存放并加装托盘'],
  ['用电安全', '烘箱使用串接插线板供电', '改用独立的固定插座', '已由电工增设独立插座'],
  ['特种设备', '高压灭菌锅安全阀超过校验期', '停用并送检', '安全阀已校验合格'],
  ['安全管理资料', '缺少本年度安全培训记录', '补做培训并存档', '已组织全员培训，记录已存档'],
  ['设施设备', '洗眼器无法正常出水', '检修，并每周试水', '已更换阀门，出水正常'],
  ['作业场所及管理', '疏散通道堆放包装箱', '清理并保持畅通', '通道已清空'],
  ['危化品储存及使用', '气瓶未固定，缺少状态标识', '加装固定链并挂牌', '已固定并挂牌'],
  ['其他', '急救箱内药品过期', '更换并登记有效期', '已全部更换'],
];
const RETURN_REASON = '照片看不清整改后的现场，请补拍全景';
const DAYS_TO_MEND = 14;

interface Plan {
  company: number;
  daysAgo: number;
  states: HazardState[];
}

/** Every state for the demo tenants, then a round of the park that is mostly settled. */
function plans({ companies, months, random }: DemoPark): Plan[] {
  const shown: Plan[] = [
    { company: 0, daysAgo: 4, states: ['open', 'answered', 'returned'] },
    { company: 1, daysAgo: 5, states: ['answered', 'open'] },
    { company: 2, daysAgo: 6, states: [] },
    { company: 0, daysAgo: 24, states: ['open', 'rectified'] },
    { company: 1, daysAgo: 25, states: ['rectified', 'clear'] },
  ];
  const round = companies.slice(3, 120).map((_, index): Plan => {
    const daysAgo = random.between(7, months * 28);
    const states = Array.from({ length: random.between(0, 3) }, (): HazardState =>
      random.chance(daysAgo > 60 ? 0.08 : 0.5) ? 'open' : 'rectified',
    );
    return { company: index + 3, daysAgo, states };
  });
  return [...shown, ...round];
}

export async function seedSafety(park: DemoPark): Promise<void> {
  const { db, today, companies, users, names, random } = park;
  const inspector = users.get('safety');
  if (!inspector) return;
  const inspections: InspectionRow[] = [];
  const hazards: HazardRow[] = [];
  const steps: PastStep[] = [];

  for (const { company, daysAgo, states } of plans(park)) {
    const tenant = users.get(`tenant${company + 1}`);
    const checkDate = addDays(today, -daysAgo);
    const after = (days: number) =>
      new Date(Date.parse(startOfParkDay(addDays(checkDate, days))) + 10.5 * 3_600_000);
    const id = newId(after(0));
    inspections.push({
      id,
      companyId: companies[company]?.id ?? '',
      checkDate,
      contactName: tenant?.realname ?? names.person(),
      contactTel: names.mobile(),
      remarks: states.length > 2 ? '季度例行检查' : null,
      version: 1,
      deletedAt: null,
    });

    const start = random.between(0, FINDINGS.length - 1);
    const findings = [...FINDINGS.slice(start), ...FINDINGS];
    for (const [index, [type, description, advice, proofNote]] of findings.entries()) {
      const state = states[index];
      if (!state) break;
      const picture = async (name: string) =>
        JSON.stringify(tenant ? [await storeEmblem(park, name, 'inspection', id)] : []);
      const hazard = newHazard({ now: after(0), author: inspector }, id, {
        description,
        type,
        deadline: addDays(checkDate, DAYS_TO_MEND),
        state,
        advice,
        howToDo: null,
        photoIds: daysAgo < 7 ? await picture('现场照片.png') : '[]',
      });
      const step = (days: number, by: Author, action: string, note?: string) =>
        steps.push({ subjectId: hazard.id, at: after(days), by, action, note });
      hazards.push(hazard);
      if (state === 'open' || state === 'clear') continue;
      if (!tenant) {
        step(5, inspector, '修改隐患', '整改状态由“未整改”改为“已整改”');
        continue;
      }
      Object.assign(hazard, {
        proofNote,
        proofFileIds: await picture('整改后.png'),
        proofBy: tenant.id,
        proofAt: after(2).toISOString(),
        returnReason: state === 'returned' ? RETURN_REASON : null,
      });
      step(2, tenant, '提交整改证明', proofNote);
      if (state === 'returned') step(3, inspector, '退回整改', RETURN_REASON);
      if (state === 'rectified') step(3, inspector, '复查通过');
    }
  }
  await insertAll(db, 'inspections', inspections);
  await insertAll(db, 'hazards', hazards);
  await logPastSteps(db, 'hazard', steps);
}
