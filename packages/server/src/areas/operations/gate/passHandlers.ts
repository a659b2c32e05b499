import {
  gatePassCalls as calls,
  parkDate,
  passInstant,
  passMinute,
  passStateLabels,
  type NewGatePass,
  type PassThing,
} from '@biopark/domain/internal';
import { gatePassQuerySchema, newGatePassSchema } from '@biopark/domain/internal/schemas';
import { timelineOf } from '../../../platform/backend/auditLog.ts';
import { companyFor } from '../../../platform/backend/companyScope.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { invalidFields, Refusal } from '../../../platform/backend/refusal.ts';
import { acrossCompanies } from '../../../platform/db/companyTables.ts';
import { newId } from '../../../platform/db/ids.ts';
import { countOf, onParkDay } from '../../../platform/db/queries.ts';
import { insertRow, updateRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { roomsHeldBy } from '../../../platform/directory/placedRooms.ts';
import { buildingNames } from '../../../platform/directory/roomNames.ts';
import { followersOf } from '../../../platform/messages/followersOf.ts';
import { decide } from '../../../platform/workflow/decide.ts';
import { withdrawPass } from './passEndings.ts';
import {
  areaOf,
  isUnused,
  listPasses,
  passesMatching,
  passIdentity,
  passLink,
  passRow,
  passTitle,
  stateOf,
  toPass,
} from './passQueries.ts';
import { passSorts } from './passSorts.ts';

/** Copies name and specification, so that a later edit of the catalogue leaves the pass alone. */
async function thingsOf(db: Db, lines: NewGatePass['things'] = []): Promise<PassThing[]> {
  if (lines.length === 0) return [];
  const ids = lines.map(({ chemicalId }) => chemicalId);
  const chemicals = await db.selectFrom('chemicals').selectAll().where('id', 'in', ids).execute();
  return lines.map(({ chemicalId, thingsNum }, index) => {
    const chemical = chemicals.find(({ id }) => id === chemicalId);
    const field = `things.${index}.chemical`;
    if (!chemical?.available) throw invalidFields({ [field]: '该物品不在目录中或已停用' });
    if (ids.indexOf(chemicalId) < index)
      throw invalidFields({ [field]: '该物品已在清单中，请合并数量' });
    const { id, name, specification, category } = chemical;
    return { thingsDetail: { id, name }, thingsSpecification: specification, thingsNum, category };
  });
}

async function requestPass(context: Context, request: NewGatePass) {
  const { db, now } = context;
  // Only staff get this far for a company that has moved out, whose goods may still be here.
  const afterMoveOut = request.formType === 'cmt';
  const company = await companyFor(context, request.companyId, { afterMoveOut });
  const validUntil = passInstant(request.endDate, request.endTime);
  if (validUntil < passMinute(now)) throw invalidFields({ endTime: '结束时间已过，请重新选择' });

  const today = parkDate(now);
  const earlier = await countOf(
    acrossCompanies(db).selectFrom('passes').where(onParkDay('createdAt', today)),
  );
  const identity = passIdentity(today, earlier + 1, request.plateNumber ?? null);
  const buildings = await buildingNames(db);
  const rooms = await roomsHeldBy(db, company.id, today)
    .select(['buildingId', 'building'])
    .execute();
  const id = newId(now);
  await insertRow(db, 'passes', {
    id,
    ...identity,
    formType: request.formType,
    companyId: company.id,
    submitterId: context.user.id,
    area: areaOf(
      rooms.map((room) => ({ building: buildings.get(room.buildingId) ?? room.building })),
    ),
    contacts: request.contacts,
    tel: request.tel,
    validFrom: passInstant(request.startDate, request.startTime),
    validUntil,
    goods: request.goods,
    things: JSON.stringify(await thingsOf(db, request.things)),
    transferType: request.transferType,
    state: 'pending',
    reviewState: 0,
    createdAt: now.toISOString(),
  });
  context.log({ subject: 'pass', subjectId: id, action: '提交申请' });
  return { id, passNumber: identity.passNumber };
}

export const passHandlers = [
  handle(calls.list, {
    title: '通行申请列表',
    sorts: [passSorts],
    access: 'passes.request',
    input: gatePassQuerySchema,
    run: (context, query) =>
      listPasses(context, passesMatching(context, query).orderBy('id', 'desc'), query),
  }),

  handle(calls.detail, {
    title: '通行申请详情',
    access: 'passes.request',
    run: async (context, { id }) => ({
      ...(await toPass(context, await passRow(context, id))),
      timeline: await timelineOf(context.db, 'pass', id),
    }),
  }),

  handle(calls.add, {
    title: '提交通行申请',
    access: 'passes.request',
    input: newGatePassSchema,
    run: requestPass,
  }),

  handle(calls.decide, {
    title: '审核通行申请',
    access: 'passes.review',
    async run(context, { id, isCheck, rejectionReasons }) {
      const { db, now } = context;
      const row = await passRow(context, id);
      const state = stateOf(row, now);
      if (row.reviewState === 0 && state !== 'pending')
        throw new Refusal('conflict', `该申请${passStateLabels[state]}，无需审核`);
      const review = await decide(
        context,
        {
          subject: 'pass',
          record: row,
          kind: '通行申请',
          title: passTitle(row),
          tell: await followersOf(db, row.submitterId, row.companyId),
          link: passLink(id),
        },
        isCheck,
        rejectionReasons,
      );
      await updateRow(db, 'passes', id, {
        ...review,
        state: isCheck === 1 ? 'approved' : 'rejected',
        refusal: null,
      });
    },
  }),

  handle(calls.withdraw, {
    title: '撤回通行申请',
    access: 'passes.request',
    async run(context, { id }) {
      const row = await passRow(context, id);
      const state = stateOf(row, context.now);
      if (!isUnused(state))
        throw new Refusal('conflict', `该通行证${passStateLabels[state]}，不能撤回`);
      await withdrawPass(context, row);
    },
  }),
];
