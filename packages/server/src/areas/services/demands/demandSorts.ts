import { DEMAND_KINDS, demandStateLabels } from '@biopark/domain/internal';
import { sortsOver } from '../../../platform/db/ordering.ts';

const { byCompany, byValue, byName, byState } = sortsOver('demands');

export const demandSorts = {
  kind: byState('kind', DEMAND_KINDS),
  companyName: byCompany(),
  contacts: byName('contacts'),
  createTime: byValue('createdAt'),
  isCheck: byValue('reviewState'),
  state: byState('state', Object.keys(demandStateLabels)),
};
