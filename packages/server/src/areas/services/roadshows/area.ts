import { pitchStateLabels, type ApplicationStage, type PitchState } from '@biopark/domain/internal';
import type { Area } from '../../../platform/backend/area.ts';
import { under } from '../../../platform/backend/companyScope.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { applicationsIn, eachRow } from '../../../platform/workflow/applicationSource.ts';
import { waitingIn } from '../../../platform/workflow/waiting.ts';
import { storePitchLapses } from './lapses.ts';
import { pitchHandlers } from './pitchHandlers.ts';
import { pitchesMatching, pitchLink, reasonOf, stateOn } from './pitchQueries.ts';
import { publicRoadshowHandlers } from './publicHandlers.ts';
import { roadshowReactions } from './reactions.ts';

const stages: Record<PitchState, ApplicationStage> = {
  waiting: 'waiting',
  approved: 'done',
  rejected: 'refused',
  withdrawn: 'closed',
  lapsed: 'closed',
};

const ownPitches = (context: Context) =>
  context.user.permissions.includes('loans.apply')
    ? pitchesMatching(under(context, 'loans.apply'))
    : undefined;

export const roadshowsArea: Area = {
  module: 'roadshows',
  handlers: [...publicRoadshowHandlers, ...pitchHandlers],
  queues: {
    pitches: {
      permission: 'activities.review',
      waiting: (context) =>
        waitingIn(
          pitchesMatching(context, { state: 'waiting' }),
          'p.createdAt',
          ({ id, projectName, roadshowTitle, companyName }) => ({
            id,
            what: `${projectName}（${roadshowTitle}）`,
            who: companyName,
          }),
        ),
    },
  },
  reactions: roadshowReactions,
  chores: [{ title: '路演申请失效', run: storePitchLapses }],
  fileReaders: {
    pitch: async (context, id) =>
      context.user.permissions.includes('activities.review') ||
      Boolean(await ownPitches(context)?.where('p.id', '=', id).executeTakeFirst()),
  },
  applications(context) {
    const own = ownPitches(context)?.where('p.submitterId', '=', context.user.id);
    if (!own) return [];
    return [
      applicationsIn(own, {
        table: 'p',
        kind: '路演申请',
        state: stateOn(context.now),
        stages,
        labels: pitchStateLabels,
        details: eachRow((row) => ({
          title: `${row.projectName}（${row.roadshowTitle}）`,
          note: reasonOf(row),
          link: pitchLink(row.id),
        })),
      }),
    ];
  },
};
