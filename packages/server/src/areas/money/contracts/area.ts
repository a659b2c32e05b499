import { fromFen, groupDigits } from '@biopark/domain/internal';
import type { Area } from '../../../platform/backend/area.ts';
import { waitingIn } from '../../../platform/workflow/waiting.ts';
import { contractBillHandlers } from './contractBillHandlers.ts';
import { contractFinder } from './contractFinder.ts';
import { contractHandlers } from './contractHandlers.ts';
import { allContracts } from './contractQueries.ts';
import { contractImport } from './contractSheet.ts';
import { payeeHandlers } from './payeeHandlers.ts';
import { contractReactions } from './reactions.ts';
import { settleAllocations } from './roomHolds.ts';
import { mayReadSignedCopy } from './signedCopies.ts';
import { tellUntoldTenants } from './tellTenant.ts';

export const contractsArea: Area = {
  handlers: [...contractHandlers, ...contractBillHandlers, ...payeeHandlers],
  queues: {
    contracts: {
      permission: 'contracts.manage',
      waiting: (context) =>
        waitingIn(
          allContracts(context).where('reviewState', '=', 0),
          'contracts.createdAt',
          ({ id, contractNo, amount, tenantName }) => ({
            id,
            what: `合同 ${contractNo}，${groupDigits(fromFen(amount))} 元`,
            who: tenantName,
          }),
        ),
    },
  },
  reactions: contractReactions,
  chores: [
    { title: '通知收款账户变更', run: tellUntoldTenants },
    { title: '按租期收回房间', run: settleAllocations },
  ],
  fileReaders: { contract: mayReadSignedCopy },
  imports: [contractImport],
  finders: [contractFinder],
};
