import type { WireUserAccount } from '@biopark/domain/internal';
import type { Sorts } from '../../../platform/backend/sorting.ts';

export const userSorts: Sorts<WireUserAccount> = [
  'userName',
  'loginName',
  { state: ({ active }) => active },
];
