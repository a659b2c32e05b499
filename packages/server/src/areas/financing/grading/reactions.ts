import { gradingProgrammeLabels, programmeOfLine } from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import type { FollowUp, Reactions } from '../../../platform/backend/events.ts';
import { MOVED_OUT } from '../../../platform/bookings/lapses.ts';
import { updateRow } from '../../../platform/db/rows.ts';
import { holdersOf } from '../../../platform/directory/holdersOf.ts';
import { notify } from '../../../platform/messages/notify.ts';
import { handOver } from '../../../platform/workflow/handOver.ts';
import { OPEN } from './applicantHandlers.ts';
import { currentRound, expertsFor } from './panel.ts';
import { applicantLink, applicationsMatching } from './queries.ts';
import { about, moveApplication } from './steps.ts';
import type { GradedApplicationRow } from './tables.ts';

const kindOf = ({ line }: GradedApplicationRow) => gradingProgrammeLabels[programmeOfLine(line)];

const openOf = ({ db }: Context, companyId: string) =>
  applicationsMatching(db, 'industrial')
    .where('a.companyId', '=', companyId)
    .where('a.state', 'in', OPEN);

/** A sheet that is in stays in. */
const unseat = ({ db }: Context, { id, round }: GradedApplicationRow) =>
  db
    .deleteFrom('panelSeats')
    .where((eb) => eb.and({ applicationId: id, round }))
    .where('sheet', 'is', null);

async function withdraw(context: Context, row: GradedApplicationRow) {
  const released = await unseat(context, row).returning('expertId').execute();
  await notify(
    context,
    released.map(({ expertId }) => expertId),
    { ...about(row), title: '项目已撤回，无需评分', body: row.projectName },
  );
  await moveApplication(
    context,
    row,
    'abandon',
    { note: MOVED_OUT },
    { note: MOVED_OUT, news: '已撤回' },
  );
}

async function releaseExpert(
  context: Context,
  row: GradedApplicationRow,
  expert: { id: string; realname: string },
) {
  await unseat(context, row).where('expertId', '=', expert.id).execute();
  const round = await currentRound(context.db, row);
  const note = `${expert.realname}已不能评分，移出评审`;
  const state = round ? (round.result ? 'scored' : 'scoring') : 'checked';
  await moveApplication(context, row, 'assign', { state }, { note });
  const organisers = await holdersOf(context.db, 'grading.manage').execute();
  await notify(
    context,
    organisers.map(({ id }) => id),
    {
      ...about(row),
      title: '请调整评审专家',
      body: `${row.projectName}。${note}`,
      link: `/${row.line === 'incubation' ? 'assess' : 'audit'}?id=${row.id}`,
    },
  );
}

export const gradingReactions: Reactions = {
  companyMovedOut: async (context, { company }) =>
    (await openOf(context, company.id).execute()).map((row) => ({
      shown: {
        kind: kindOf(row),
        name: row.projectName,
        outcome: row.state === 'scoring' ? '撤回，并通知专家' : '撤回',
      },
      apply: () => withdraw(context, row),
    })),

  async userAccessChanged(context, { user }) {
    const { db } = context;
    const awaited = db
      .selectFrom('panelSeats')
      .select('applicationId')
      .where('expertId', '=', user.id)
      .where('sheet', 'is', null);
    const followUps: FollowUp[] = [];
    for (const row of await applicationsMatching(db, undefined, { state: 'scoring' })
      .where('a.id', 'in', awaited)
      .execute()) {
      const seat = (await currentRound(db, row))?.seats.find(
        ({ expertId }) => expertId === user.id,
      );
      if (!seat || seat.sheet || (await expertsFor(db, row)).some(({ id }) => id === user.id))
        continue;
      followUps.push({
        shown: { kind: kindOf(row), name: row.projectName, outcome: '移出评审，并通知组织者' },
        apply: () => releaseExpert(context, row, user),
      });
    }
    return followUps;
  },

  async userLeftCompany(context, event) {
    const rows = await openOf(context, event.companyId)
      .where('a.submitterId', '=', event.user.id)
      .execute();
    return handOver(
      context,
      event,
      rows.map((row) => ({
        ...about(row),
        kind: kindOf(row),
        name: row.projectName,
        link: applicantLink(row),
        contact: row.contacts,
        setContact: ({ realname, phone }) =>
          updateRow(context.db, 'gradedApplications', row.id, { contacts: realname, tel: phone }),
      })),
    );
  },

  userRenamed: async ({ db }, { user, formerName }) => [
    {
      apply: () =>
        db
          .updateTable('gradedApplications')
          .set({ contacts: user.realname })
          .where((eb) => eb.and({ submitterId: user.id, contacts: formerName }))
          .execute(),
    },
  ],
};
