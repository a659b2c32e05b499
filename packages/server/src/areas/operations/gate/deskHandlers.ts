import {
  addDays,
  gateDeskCalls as calls,
  gateDirectionLabels,
  gateObstacle,
  isImageName,
  parkDate,
  startOfParkDay,
  type NewGateVerification,
} from '@biopark/domain/internal';
import {
  gateDeskQuerySchema,
  gateRefusalSchema,
  gateVerificationSchema,
} from '@biopark/domain/internal/schemas';
import type { Context } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { invalidFields, Refusal } from '../../../platform/backend/refusal.ts';
import { newId } from '../../../platform/db/ids.ts';
import { countOf } from '../../../platform/db/queries.ts';
import { insertRow, updateRow } from '../../../platform/db/rows.ts';
import { attachFiles, storedFiles } from '../../../platform/files/attachments.ts';
import { tellOfPass } from './passEndings.ts';
import { listPasses, passesMatching, passRow, passTitle, toPass } from './passQueries.ts';

const SEARCHED_DAYS = 30;

const dayStart = (now: Date, days: number) => startOfParkDay(addDays(parkDate(now), days));

const expectedToday = (context: Context) =>
  passesMatching(context, { state: 'approved' })
    .where('validFrom', '<', dayStart(context.now, 1))
    .orderBy('validFrom');

const stillInside = (context: Context) =>
  passesMatching(context, { state: 'inside' }).orderBy('firstVerifiedAt');

/** Passes in any state, so that a used or rejected one is recognised. Usable ones come first. */
function searched(context: Context, keyword: string) {
  const { now } = context;
  return passesMatching(context, { keyword })
    .where((eb) => eb('state', '=', 'inside').or('validUntil', '>=', dayStart(now, -SEARCHED_DAYS)))
    .orderBy((eb) => eb('state', '=', 'inside'), 'desc')
    .orderBy(
      (eb) =>
        eb('state', '=', 'approved')
          .and('validUntil', '>=', now.toISOString())
          .and('validFrom', '<=', now.toISOString()),
      'desc',
    );
}

async function verify(context: Context, passage: NewGateVerification) {
  const { db, now, user } = context;
  const { id: passId, direction, fenceName } = passage;
  const row = await passRow(context, passId);
  const obstacle = gateObstacle(await toPass(context, row), direction, now);
  if (obstacle) throw new Refusal('conflict', obstacle);

  const id = newId(now);
  const fileIds = [...new Set(passage.fileIds)];
  await attachFiles(context, 'verification', id, fileIds);
  if (!(await storedFiles(db, fileIds)).every(({ name }) => isImageName(name)))
    throw invalidFields({ photos: '只能上传jpg、jpeg、png、webp格式的图片' });

  const verifiedAt = now.toISOString();
  await insertRow(db, 'verifications', {
    id,
    passId,
    direction,
    guardId: user.id,
    guardName: user.realname,
    fenceName,
    fileIds: fileIds.join(),
    verifiedAt,
  });
  await updateRow(db, 'passes', passId, {
    state: direction === 'in' ? 'inside' : 'done',
    firstVerifiedAt: row.firstVerifiedAt ?? verifiedAt,
    refusal: null,
  });
  const action = `核验${gateDirectionLabels[direction]}`;
  context.log({ subject: 'pass', subjectId: passId, action, note: fenceName });
}

export const deskHandlers = [
  handle(calls.list, {
    title: '门岗通行证列表',
    access: 'passes.verify',
    input: gateDeskQuerySchema,
    async run(context, { show = 'today', keyword, ...paging }) {
      const lists = { today: expectedToday(context), inside: stillInside(context) };
      const shown = keyword ? searched(context, keyword) : lists[show];
      const last = await context.db
        .selectFrom('verifications')
        .select('fenceName')
        .where('guardId', '=', context.user.id)
        .orderBy('id', 'desc')
        .limit(1)
        .executeTakeFirst();
      return {
        ...(await listPasses(context, shown.orderBy('id', 'desc'), paging)),
        counts: { today: await countOf(lists.today), inside: await countOf(lists.inside) },
        fenceName: last?.fenceName ?? null,
        now: context.now.toISOString(),
      };
    },
  }),

  handle(calls.verify, {
    title: '门岗核验',
    access: 'passes.verify',
    input: gateVerificationSchema,
    run: verify,
  }),

  handle(calls.refuse, {
    title: '门岗拒绝放行',
    access: 'passes.verify',
    input: gateRefusalSchema,
    async run(context, { id, reason }) {
      const { db } = context;
      const row = await passRow(context, id);
      await updateRow(db, 'passes', id, { refusal: reason });
      context.log({ subject: 'pass', subjectId: id, action: '拒绝放行', note: reason });
      await tellOfPass(context, row, '门岗拒绝放行', `${passTitle(row)}。原因：${reason}`);
    },
  }),
];
