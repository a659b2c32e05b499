import {
  addDays,
  labServices,
  specLabs,
  type CalendarDate,
  type ReviewState,
} from '@biopark/domain/internal';
import type { LabParticulars } from '../../areas/services/appointments/labs.ts';
import { lapseTimeOf } from '../../areas/services/appointments/lapses.ts';
import type { AppointmentRow } from '../../areas/services/appointments/tables.ts';
import { newId } from '../../platform/db/ids.ts';
import { insertAll } from '../../platform/db/queries.ts';
import type { DemoPark } from '../demoPark.ts';
import { storeDocument } from '../documents.ts';
import { logPastSteps, type PastStep } from '../pastSteps.ts';

type Kind = AppointmentRow['kind'];

interface Plan {
  /** Its place among the companies. The first two book for themselves, staff for the others. */
  company: number;
  /** From today to the day that is booked. */
  days: number;
  state: ReviewState;
  cancelled?: true;
  reported?: true;
}

/** Newest first. The first two clash. */
const PLANS: Plan[] = [
  { company: 0, days: 2, state: 0 },
  { company: 1, days: 2, state: 0 },
  { company: 3, days: 5, state: 0 },
  { company: 4, days: 6, state: 0 },
  { company: 0, days: 9, state: 0 },
  { company: 5, days: 12, state: 0 },
  { company: 0, days: 3, state: 1 },
  { company: 1, days: 4, state: 1 },
  { company: 0, days: 1, state: -1 },
  { company: 6, days: 1, state: 1 },
  { company: 0, days: -2, state: 1, cancelled: true },
  { company: 0, days: -4, state: 1, reported: true },
  { company: 1, days: -5, state: 1, reported: true },
  { company: 7, days: -6, state: 1 },
  { company: 1, days: -7, state: -1 },
  { company: 3, days: -8, state: 0, cancelled: true },
  { company: 4, days: -9, state: 1, reported: true },
  { company: 2, days: -10, state: 1 },
];

const PURPOSES = [
  '陪同投资机构考察园区的研发配套',
  '合作医院来访，了解公共技术平台',
  '新员工入职参观',
  '评估二期实验室的选址',
  '高校联合培养项目的师生交流',
];
const PLACES = ['1,3', '3,4', '2', '1', '1,2,4'];
const HOURS = [
  ['09:00', '12:00'],
  ['10:30', '15:00'],
  ['14:00', '17:30'],
];
const REJECTIONS: Record<Kind, string> = {
  visit: '当天园区有接待任务，请改约其他工作日。',
  lab: '该时段仪器停机校准，请改约下周。',
};
const HOUR_MS = 3_600_000;

function particularsOf({ random }: DemoPark, kind: Kind, index: number, date: CalendarDate) {
  if (kind === 'visit')
    return {
      intentionVisit: PLACES[index % PLACES.length],
      whetherOutsideCity: random.between(0, 1),
      visitorsNum: random.between(3, 30),
      visitPurpose: PURPOSES[index % PURPOSES.length],
    };
  const appointmentType = index % 3 === 2 ? 2 : 1;
  const [start, end] = HOURS[index % HOURS.length] ?? [];
  return {
    appointmentType,
    startTime: `${date} ${start}:00`,
    endTime: `${date} ${end}:00`,
    services: labServices(specLabs(), appointmentType)
      .filter((_, place) => place === index || random.chance(0.1))
      .map(([flag]) => flag),
  } satisfies LabParticulars;
}

const storeReport = (park: DemoPark, id: string, company: string) =>
  storeDocument(
    park,
    '实验报告.txt',
    `实验报告（演示数据）\n委托单位：${company}\n结论：送检样品各项指标符合规定。\n`,
    'lab',
    id,
  );

export async function seedAppointments(park: DemoPark): Promise<void> {
  const { db, now, today, users, companies, names, random } = park;
  const reviewer = users.get('service');
  const rows: AppointmentRow[] = [];

  for (const kind of ['visit', 'lab'] as const) {
    const steps: PastStep[] = [];
    for (const [index, { days, state, cancelled, reported, ...plan }] of PLANS.entries()) {
      const company = companies[plan.company];
      const tenant = users.get(`tenant${plan.company + 1}`);
      const applicant = tenant ?? reviewer;
      if (!company || !applicant || !reviewer) continue;
      const at = new Date(now.getTime() - (index * 19 + 1 + random.next()) * HOUR_MS);
      const later = (hours: number) => new Date(at.getTime() + hours * HOUR_MS);
      const [id, date] = [newId(at), addDays(today, days)];
      const note = state === -1 ? REJECTIONS[kind] : undefined;
      const reportId =
        kind === 'lab' && reported ? await storeReport(park, id, company.name) : null;
      rows.push({
        id,
        kind,
        companyId: company.id,
        applicantId: applicant.id,
        applicantName: applicant.realname,
        onBehalf: tenant ? 0 : 1,
        contacts: names.person(),
        tel: names.mobile(),
        date,
        particulars: JSON.stringify(particularsOf(park, kind, index, date)),
        reviewState: state,
        reviewNote: note ?? null,
        reviewerId: state ? reviewer.id : null,
        reviewedBy: state ? reviewer.realname : null,
        reviewedAt: state ? later(3).toISOString() : null,
        cancelledAt: cancelled ? later(26).toISOString() : null,
        reportId,
        version: 1,
        createdAt: at.toISOString(),
      });

      const about = { subjectId: id };
      const submission = kind === 'lab' ? '提交实验室预约' : '提交参观预约';
      const decision = state === 1 ? '审核通过' : '驳回申请';
      steps.push({ ...about, at, by: applicant, action: submission });
      if (state) steps.push({ ...about, at: later(3), by: reviewer, action: decision, note });
      if (cancelled) steps.push({ ...about, at: later(26), by: applicant, action: '取消预约' });
      if (reportId) steps.push({ ...about, at: later(170), by: reviewer, action: '上传报告' });
    }
    await logPastSteps(db, kind, steps);
  }
  for (const row of rows)
    row.lapsesAt = lapseTimeOf(
      { date: row.date, particulars: JSON.parse(row.particulars) as object },
      row.createdAt,
    );
  await insertAll(db, 'appointments', rows);
}
