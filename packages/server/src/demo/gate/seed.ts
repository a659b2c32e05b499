import {
  addDays,
  gateDirectionLabels,
  parkDate,
  passInstant,
  type GateDirection,
  type PassState,
  type PassThing,
  type PassType,
} from '@biopark/domain/internal';
import { chemicalColumns } from '../../areas/operations/gate/chemicalHandlers.ts';
import { areaOf, passIdentity } from '../../areas/operations/gate/passQueries.ts';
import type { PassRow } from '../../areas/operations/gate/tables.ts';
import { createUsers } from '../../areas/people/accounts/users.ts';
import type { Author } from '../../platform/backend/context.ts';
import { newId, randomHex } from '../../platform/db/ids.ts';
import { insertAll } from '../../platform/db/queries.ts';
import { updateRow } from '../../platform/db/rows.ts';
import type { Tables } from '../../platform/db/store.ts';
import type { DemoPark } from '../demoPark.ts';
import { logPastSteps, type PastStep } from '../pastSteps.ts';
import { paintLorry } from './demoPhoto.ts';

const HOUR_MS = 3_600_000;

const CHEMICALS = [
  ['三氯甲烷', '分析纯 500mL/瓶', '易制毒', '67-66-3'],
  ['硝酸', '优级纯 500mL/瓶', '易制爆', '7697-37-2'],
  ['过氧化氢溶液', '30% 500mL/瓶', '易制爆', '7722-84-1'],
  ['丙酮', '分析纯 500mL/瓶', '易制毒', '67-64-1'],
  ['盐酸', '分析纯 500mL/瓶', '易制毒', '7647-01-0'],
  ['硫酸', '分析纯 500mL/瓶', '易制毒', '7664-93-9'],
  ['甲醇', '色谱纯 4L/瓶', '一般危化品', '67-56-1'],
  ['乙腈', '色谱纯 4L/瓶', '一般危化品', '75-05-8'],
  ['无水乙醇', '分析纯 2.5L/瓶', '一般危化品', '64-17-5'],
] as const;

const GOODS: Record<PassType, (string | null)[]> = {
  wf: ['有机废液 6 桶，约 150 千克', '沾染性废物 4 箱，废试剂瓶 2 箱'],
  wh: ['液氮 4 罐，每罐 175 升', '二氧化碳钢瓶 8 只'],
  wht: [null],
  cmt: ['送修离心机 1 台', '办公电脑 3 台，显示器 3 台'],
};

/** Type, state, the company's place, the day of use from today, and a plate. */
const PLANS: readonly [PassType, PassState, number, number, string?][] = [
  ['wf', 'done', 2, -9],
  ['wh', 'done', 1, -8],
  ['wht', 'done', 0, -7],
  ['cmt', 'done', 1, -6],
  ['wh', 'expired', 0, -5],
  ['wf', 'done', 0, -4],
  ['wht', 'done', 1, -3],
  ['wh', 'done', 2, -2],
  ['cmt', 'done', 0, -1, '川A6C218'],
  ['wf', 'inside', 1, 0],
  ['wh', 'inside', 0, 0, '川A7H302'],
  ['wht', 'inside', 2, 0],
  ['wf', 'rejected', 0, 1],
  ['cmt', 'withdrawn', 0, 1],
  ['wf', 'approved', 2, 0],
  ['cmt', 'approved', 1, 0],
  ['wht', 'approved', 0, 0, '川AD52368'],
  ['wh', 'pending', 1, 1],
  ['wf', 'pending', 2, 2],
  ['cmt', 'pending', 0, 1],
  ['wht', 'pending', 0, 2],
];

async function seedGuards({ db, now, names, passwordHash }: DemoPark) {
  const guards = [names.mobile(), names.mobile()].map((phone) => ({
    username: phone,
    realname: names.person(),
    phone,
    passwordHash,
    roles: ['guard' as const],
  }));
  const [colleague = '', frozen = ''] = await createUsers(db, now, guards);
  await updateRow(db, 'users', frozen, { active: 0 });
  return { id: colleague, realname: guards[0]?.realname ?? '' };
}

/** One picture for each company and direction: a file's readers follow from its first record. */
function photoAlbum({ services, now }: DemoPark) {
  const pictures = { in: paintLorry('in'), out: paintLorry('out') };
  const files = new Map<string, Tables['files']>();
  async function photoOf(companyId: string, direction: GateDirection, subjectId: string) {
    const known = files.get(companyId + direction);
    if (known) return known.id;
    const id = randomHex(16);
    await services.files.put(id, pictures[direction]);
    files.set(companyId + direction, {
      id,
      name: `${gateDirectionLabels[direction]}照片.png`,
      size: pictures[direction].length,
      uploaderId: null,
      subject: 'verification',
      subjectId,
      createdAt: now.toISOString(),
    });
    return id;
  }
  return { files, photoOf };
}

export async function seedGate(park: DemoPark): Promise<void> {
  const { db, now, today, random, names, users } = park;
  const [reviewer, guard] = [users.get('safety'), users.get('guard')];
  if (!reviewer || !guard) return;
  const colleague = await seedGuards(park);
  const chemicals = CHEMICALS.map(([name, specification, category, casNumber], index) => ({
    id: newId(now),
    ...chemicalColumns({ name, specification, category, casNumber }),
    available: index === 0 ? (0 as const) : (1 as const),
    version: 1,
  }));
  const delivery = (first: number): PassThing[] =>
    chemicals.slice(first, first + 3).map(({ id, name, specification, category }) => ({
      thingsDetail: { id, name },
      thingsSpecification: specification,
      thingsNum: random.between(2, 20),
      category,
    }));

  const album = photoAlbum(park);
  const passes: PassRow[] = [];
  const passages: Tables['verifications'][] = [];
  const steps: PastStep[] = [];
  for (const [index, [formType, state, place, days, plate]] of PLANS.entries()) {
    const company = park.companies[place];
    if (!company) continue;
    const submitter = users.get(`tenant${place + 1}`) ?? reviewer;
    const ago = (hours: number) => new Date(now.getTime() - hours * HOUR_MS);
    const day = addDays(today, days);
    const on = (time: string) => new Date(passInstant(day, time));
    const at = ago(Math.max(0, -days) * 24 + 48 - index * 2);
    const id = newId(at);
    const step = (when: Date, by: Author, action: string, note?: string | null) =>
      steps.push({ subjectId: id, at: when, by, action, note });

    const reviewState = state === 'rejected' ? -1 : /pending|withdrawn/.test(state) ? 0 : 1;
    const reviewNote = state === 'rejected' ? '请注明危废转移联单编号后重新申请' : null;
    const reviewedAt = new Date(at.getTime() + HOUR_MS);
    step(at, submitter, '提交申请');
    if (reviewState) step(reviewedAt, reviewer, reviewNote ? '驳回申请' : '审核通过', reviewNote);
    if (state === 'withdrawn') step(reviewedAt, submitter, '撤回申请');

    const times: [GateDirection, Date][] = [];
    if (state === 'inside') times.push(['in', ago((14 - index) / 4)]);
    if (state === 'done' && formType !== 'cmt')
      times.push(['in', on(`09:${random.between(5, 55)}`)]);
    if (state === 'done') times.push(['out', on(`11:${random.between(5, 55)}`)]);
    for (const [direction, when] of times) {
      const [by, fenceName] = direction === 'in' ? [guard, '东门'] : [colleague, '南门'];
      const passageId = newId(when);
      passages.push({
        id: passageId,
        passId: id,
        direction,
        guardId: by.id,
        guardName: by.realname,
        fenceName,
        fileIds: await album.photoOf(company.id, direction, passageId),
        verifiedAt: when.toISOString(),
      });
      step(when, by, `核验${gateDirectionLabels[direction]}`, fenceName);
    }

    const sameDay = passes.filter(({ createdAt }) => parkDate(createdAt) === parkDate(at));
    // Today's passes hold all day, so that the demo's gate has work at any hour.
    const allDay = days === 0;
    passes.push({
      id,
      ...passIdentity(
        parkDate(at),
        sameDay.length + 1,
        plate ?? `川${random.pick('AG')}${random.pick('BKMT')}${random.digits(4)}`,
      ),
      formType,
      companyId: company.id,
      submitterId: submitter.id,
      area: areaOf(company.rooms),
      contacts: names.person(),
      tel: names.mobile(),
      validFrom: allDay
        ? passInstant(parkDate(times[0]?.[1] ?? now), '00:00')
        : passInstant(day, '09:00'),
      validUntil: passInstant(day, allDay ? '23:59' : '18:00'),
      goods: random.pick(GOODS[formType]),
      things: JSON.stringify(formType === 'wht' ? delivery(random.between(1, 6)) : []),
      transferType: formType === 'wf' ? (index % 2) + 1 : null,
      state: state === 'expired' ? 'approved' : state,
      withdrawalReason: null,
      refusal: null,
      firstVerifiedAt: times[0]?.[1].toISOString() ?? null,
      reviewState,
      reviewNote,
      reviewedBy: reviewState ? reviewer.realname : null,
      reviewedAt: reviewState ? reviewedAt.toISOString() : null,
      createdAt: at.toISOString(),
    });
  }

  await insertAll(db, 'chemicals', chemicals);
  await insertAll(db, 'passes', passes);
  await insertAll(db, 'verifications', passages);
  await insertAll(db, 'files', [...album.files.values()]);
  await logPastSteps(db, 'pass', steps);
}
