import type { Area } from '../../../platform/backend/area.ts';
import { changeHandlers } from './changeHandlers.ts';
import { contractBillHandlers } from './contractBillHandlers.ts';
import { contractFinder } from './contractFinder.ts';
import { contractHandlers } from './contractHandlers.ts';
import { contractQueues } from './contractQueues.ts';
import { contractImport } from './contractSheet.ts';
import { payeeHandlers } from './payeeHandlers.ts';
import { contractReactions } from './reactions.ts';
import { settleAllocations } from './roomHolds.ts';
import { mayReadSignedCopy } from './signedCopies.ts';
import { tellUntoldTenants } from './tellTenant.ts';

export const contractsArea: Area = {
  handlers: [...contractHandlers, ...changeHandlers, ...contractBillHandlers, ...payeeHandlers],
  queues: contractQueues,
  reactions: contractReactions,
  chores: [
    { title: '通知收款账户变更', run: tellUntoldTenants },
    { title: '按租期收回房间', run: settleAllocations },
  ],
  fileReaders: { contract: mayReadSignedCopy },
  imports: [contractImport],
  finders: [contractFinder],
};
