import {
  gradingProgrammeLabels,
  gradingStateLabels,
  type ApplicationStage,
  type GradingProgramme,
  type GradingState,
} from '@biopark/domain/internal';
import type { Area } from '../../../platform/backend/area.ts';
import { countOf } from '../../../platform/db/queries.ts';
import { applicationsIn, eachRow } from '../../../platform/workflow/applicationSource.ts';
import { waitingIn, type WorkQueue } from '../../../platform/workflow/waiting.ts';
import { applicantHandlers } from './applicantHandlers.ts';
import { expertHandlers, tasksOf } from './expertHandlers.ts';
import { organiserHandlers } from './organiserHandlers.ts';
import { applicantLink, applicationsMatching, visibleTo } from './queries.ts';
import { gradingReactions } from './reactions.ts';
import { rubricHandlers } from './rubrics.ts';
import type { GradedApplicationRow } from './tables.ts';

const PROGRAMMES: GradingProgramme[] = ['industrial', 'incubation'];

const closingStages: Partial<Record<GradingState, ApplicationStage>> = {
  graded: 'done',
  admitted: 'done',
  refused: 'refused',
  rejected: 'refused',
  withdrawn: 'closed',
};

const stages = Object.fromEntries(
  Object.keys(gradingStateLabels).map((state) => [
    state,
    closingStages[state as GradingState] ?? 'waiting',
  ]),
) as Record<GradingState, ApplicationStage>;

const named = ({
  id,
  projectName,
  companyName,
  contacts,
}: GradedApplicationRow & { companyName: string | null }) => ({
  id,
  what: projectName,
  who: companyName ?? contacts,
});

const queueOf = (programme: GradingProgramme): WorkQueue => ({
  permission: 'grading.manage',
  waiting: (context) =>
    waitingIn(applicationsMatching(context.db, programme, { state: 'todo' }), 'a.createdAt', named),
});

export const gradingArea: Area = {
  module: 'grading',
  handlers: [
    ...rubricHandlers,
    ...PROGRAMMES.flatMap((programme) => [
      ...applicantHandlers(programme),
      ...organiserHandlers(programme),
      ...expertHandlers(programme),
    ]),
  ],
  queues: {
    industrialApplications: queueOf('industrial'),
    incubations: queueOf('incubation'),
    myGradings: {
      permission: 'grading.score',
      waiting: (context) =>
        waitingIn(tasksOf(context, undefined, { state: 'todo' }), 's.assignedAt', named),
    },
  },
  reactions: gradingReactions,
  fileReaders: {
    async gradedApplication(context, id) {
      const { db, user } = context;
      for (const programme of PROGRAMMES)
        if (await countOf(visibleTo(db, user, programme).where('a.id', '=', id))) return true;
      return (
        user.permissions.includes('grading.score') &&
        (await countOf(tasksOf(context).where('a.id', '=', id))) > 0
      );
    },
  },
  applications: ({ db, user }) =>
    PROGRAMMES.map((programme) =>
      applicationsIn(visibleTo(db, user, programme).where('a.submitterId', '=', user.id), {
        table: 'a',
        kind: gradingProgrammeLabels[programme],
        state: 'a.state',
        stages,
        labels: gradingStateLabels,
        details: eachRow((row) => ({
          title: row.projectName,
          note: row.note,
          link: applicantLink(row),
        })),
      }),
    ),
};
