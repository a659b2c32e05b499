import type { Area } from '../../../platform/backend/area.ts';
import { companyAccountHandlers } from './handlers.ts';
import { companyAccountReactions } from './reactions.ts';

export const companyAccountArea: Area = {
  handlers: companyAccountHandlers,
  reactions: companyAccountReactions,
};
