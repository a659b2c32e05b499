import type { Area } from '../../../platform/backend/area.ts';
import { countOf } from '../../../platform/db/queries.ts';
import { contractBillHandlers } from './contractBillHandlers.ts';
import { contractHandlers } from './contractHandlers.ts';
import { contractImport } from './contractSheet.ts';
import { payeeHandlers } from './payeeHandlers.ts';
import { contractReactions } from './reactions.ts';
import { tellUntoldTenants } from './tellTenant.ts';

export const contractsArea: Area = {
  handlers: [...contractHandlers, ...contractBillHandlers, ...payeeHandlers],
  queues: {
    contracts: {
      permission: 'contracts.manage',
      count: ({ db }) => countOf(db.selectFrom('contracts').where('reviewState', '=', 0)),
    },
  },
  reactions: contractReactions,
  chores: [{ title: '通知收款账户变更', run: tellUntoldTenants }],
  imports: [contractImport],
};
