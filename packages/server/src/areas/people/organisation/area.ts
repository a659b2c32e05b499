import type { Area } from '../../../platform/backend/area.ts';
import { countOf } from '../../../platform/db/queries.ts';
import { departmentHandlers } from './departments.ts';
import { dutyHandlers } from './duties.ts';
import { meansHandlers, readableDocuments } from './means.ts';
import { organisationReactions } from './reactions.ts';
import { sourceHandlers } from './sources.ts';
import { summaryHandler } from './summary.ts';
import { visitNoteHandlers, visitNotesMatching } from './visitNotes.ts';

export const organisationArea: Area = {
  handlers: [
    summaryHandler,
    ...departmentHandlers,
    ...dutyHandlers,
    ...sourceHandlers,
    ...visitNoteHandlers,
    ...meansHandlers,
  ],
  queues: {
    followUps: {
      permission: 'companies.manage',
      count: (context) => countOf(visitNotesMatching(context, { followUp: 'due' })),
    },
  },
  fileReaders: {
    companyDocument: async (context, id) =>
      (await countOf(readableDocuments(context).where('companyDocuments.id', '=', id))) > 0,
  },
  reactions: organisationReactions,
};
