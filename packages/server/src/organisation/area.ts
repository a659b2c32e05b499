import type { Area } from '../backend/area.ts';
import { countOf } from '../db/queries.ts';
import { departmentHandlers } from './departments.ts';
import { dutyHandlers } from './duties.ts';
import { meansHandlers, readableDocuments } from './means.ts';
import { organisationReactions } from './reactions.ts';
import { seedOrganisation } from './seed.ts';
import { sourceHandlers } from './sources.ts';
import { visitNoteHandlers, visitNotesMatching } from './visitNotes.ts';

export const organisationArea: Area = {
  handlers: [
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
  seed: seedOrganisation,
};
