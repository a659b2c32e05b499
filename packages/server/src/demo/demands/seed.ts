import {
  addDays,
  DEMAND_KINDS,
  demandFlow,
  demandKinds,
  parkDate,
  type CalendarDate,
  type DemandKind,
  type DemandParticulars,
  type DemandState,
} from '@biopark/domain/internal';
import { defaultSteps } from '../../areas/services/demands/processSteps.ts';
import type { DemandRow } from '../../areas/services/demands/tables.ts';
import { newId } from '../../platform/db/ids.ts';
import { insertAll } from '../../platform/db/queries.ts';
import type { DemoCompany, DemoPark } from '../demoPark.ts';
import { logPastSteps, type PastStep } from '../pastSteps.ts';
import { storeEmblem } from '../pictures.ts';
import { samples } from './samples.ts';

/** Each kind's demands, newest first. */
const STATES: readonly DemandState[] = [
  'waiting',
  'waiting',
  'working',
  'waiting',
  'working',
  'done',
  'rejected',
  'done',
  'withdrawn',
  'done',
  'done',
  'done',
];
/** Which sample company raised each; the first two have the demo tenants. */
const COMPANIES = [0, 1, 0, 7, 3, 0, 0, 1, 0, 4, 5, 6];
/** The places in `STATES` of a kind that is seldom asked for. */
const SELDOM = new Set([1, 2, 5]);
const HOUR_MS = 3_600_000;

function particularsOf(
  kind: DemandKind,
  company: DemoCompany,
  day: CalendarDate,
): DemandParticulars {
  if (kind === 'declarationPlan') return { policy: '高新技术企业认定', deadline: addDays(day, 40) };
  if (kind !== 'decoration') return {};
  const [room] = company.rooms;
  return {
    room: room ? `${room.building} ${room.number}` : '办公区',
    startDate: addDays(day, 1),
    endDate: addDays(day, 20),
  };
}

export async function seedDemands(park: DemoPark): Promise<void> {
  const { db, random, names, companies, users, now } = park;
  const staff = users.get('service');
  if (!staff) return;
  const rows: DemandRow[] = [];
  const steps: PastStep[] = [];

  for (const [order, kind] of DEMAND_KINDS.entries()) {
    const { reviewed, assured } = demandKinds[kind];
    const frequent = samples[kind].length > 2;
    for (const [index, planned] of STATES.entries()) {
      const sample = samples[kind].at(index % samples[kind].length);
      const place = COMPANIES[index] ?? 0;
      const company = companies[place];
      if (!sample || !company || !(frequent || SELDOM.has(index))) continue;
      const [serviceDemand, result, typeCode = null] = sample;
      const state = planned === 'rejected' && assured ? 'done' : planned;
      const tenant = users.get(`tenant${place + 1}`);
      const submitter = tenant ?? staff;
      // Kinds start on different days, so that the list of all kinds is mixed.
      const hoursAgo = (index + (order % 6)) * 48;
      const at = new Date(now.getTime() - hoursAgo * HOUR_MS - random.between(10, 150) * 60_000);
      const id = newId(at);
      const step = (hours: number, by: typeof staff, action: string, note?: string): PastStep => ({
        subjectId: id,
        at: new Date(at.getTime() + hours * HOUR_MS),
        by,
        action,
        note,
      });
      const accepted = reviewed
        ? step(2, staff, '审核通过')
        : step(2, staff, demandFlow.steps.accept.action, '已安排专人对接。');
      const planOfWork = state === 'working' || state === 'done' ? (defaultSteps[kind] ?? []) : [];
      const finished = planOfWork
        .slice(0, state === 'done' ? undefined : 1)
        .map((name, position) => step(20 + position, staff, `完成环节：${name}`));
      const assigned = !frequent && state !== 'waiting';
      if (assigned)
        steps.push(step(3, staff, '指派经办人', `由${staff.realname}办理`), ...finished);
      const drawing =
        kind === 'decoration' && (await storeEmblem(park, '平面布置图.png', 'demand', id));
      const later: Record<DemandState, PastStep[]> = {
        waiting: [],
        working: [accepted],
        done: [accepted, step(26, staff, demandFlow.steps.complete.action, result)],
        rejected: [step(2, staff, '驳回申请', '该事项在质保范围内，请直接联系厂家。')],
        withdrawn: [step(1, submitter, demandFlow.steps.withdraw.action)],
      };
      const last = later[state].at(-1);
      const review = reviewed && state !== 'withdrawn' ? later[state][0] : undefined;
      steps.push(step(0, submitter, '提交需求'), ...later[state]);
      rows.push({
        id,
        kind,
        typeCode,
        companyId: company.id,
        submitterId: submitter.id,
        contacts: tenant?.realname ?? names.person(),
        tel: random.chance(0.2) ? `028-8${random.digits(7)}` : names.mobile(),
        serviceDemand,
        state,
        note: last?.note ?? null,
        reviewState: review ? (state === 'rejected' ? -1 : 1) : 0,
        reviewNote: review?.note ?? null,
        reviewedBy: review?.by.realname ?? null,
        reviewedAt: review?.at.toISOString() ?? null,
        createdAt: at.toISOString(),
        particulars: JSON.stringify(particularsOf(kind, company, parkDate(at))),
        fileIds: JSON.stringify(drawing ? [drawing] : []),
        steps: JSON.stringify(
          planOfWork.map((name, position) => ({
            name,
            doneBy: finished[position]?.by.realname,
            doneAt: finished[position]?.at,
          })),
        ),
        assigneeId: assigned ? staff.id : null,
        version: 1,
      });
    }
  }
  await insertAll(db, 'demands', rows);
  await logPastSteps(db, 'demand', steps);
}
