import type { Area } from '../../../platform/backend/area.ts';
import { countOf } from '../../../platform/db/queries.ts';
import { waitingIn } from '../../../platform/workflow/waiting.ts';
import { departmentHandlers } from './departments.ts';
import { dutyHandlers } from './duties.ts';
import { meansHandlers, readableDocuments } from './means.ts';
import { organisationReactions } from './reactions.ts';
import { staffedRegions } from './regionUse.ts';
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
      waiting: (context) =>
        waitingIn(
          visitNotesMatching(context, { followUp: 'due' }),
          'followUpOn',
          ({ id, visitDate, authorName, companyName }) => ({
            id,
            what: `跟进${authorName}于 ${visitDate} 的走访`,
            who: companyName,
          }),
        ),
    },
  },
  fileReaders: {
    companyDocument: async (context, id) =>
      (await countOf(readableDocuments(context).where('companyDocuments.id', '=', id))) > 0,
  },
  reactions: organisationReactions,
  listUses: { regions: staffedRegions },
};
