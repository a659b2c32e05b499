import { within } from '../../../platform/backend/companyScope.ts';
import type { Reactions } from '../../../platform/backend/events.ts';
import { notify } from '../../../platform/messages/notify.ts';
import { inspectorsOf, isOwed, reviewLink } from './hazardChanges.ts';
import { hazardsMatching } from './safetyQueries.ts';

export const safetyReactions: Reactions = {
  // A hazard stays in the rooms when its company goes, so it is handed over and not closed.
  async companyMovedOut(context, { company }) {
    const hazards = await hazardsMatching(within(context, company.id)).execute();
    return hazards.filter(isOwed).map((hazard) => ({
      shown: {
        kind: '安全隐患',
        name: hazard.description,
        outcome: '尚未整改，交安全管理人员现场核实',
      },
      async apply() {
        context.log({ subject: 'hazard', subjectId: hazard.id, action: '企业迁出' });
        await notify(context, await inspectorsOf(context.db, hazard), {
          title: '迁出企业有未整改的隐患',
          body: `${company.name}已迁出，不能再提交“${hazard.description}”的整改证明。请现场核实后，在安全检查中修改整改状态。`,
          link: reviewLink(hazard.id),
          subject: 'inspection',
          subjectId: hazard.inspectionId,
        });
      },
    }));
  },
};
