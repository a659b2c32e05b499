import { passwordHandlers } from '../accounts/passwordHandlers.ts';
import { sessionHandlers } from '../accounts/sessionHandlers.ts';
import { billingHandlers } from '../billing/handlers.ts';
import { companyHandlers } from '../companies/handlers.ts';
import { fileHandlers } from '../files/handlers.ts';
import { settlementHandlers } from '../reviews/settlementHandlers.ts';
import { workbenchHandlers } from '../workbench/handlers.ts';
import type { Handler } from './handler.ts';

export const handlers: readonly Handler[] = [
  ...sessionHandlers,
  ...passwordHandlers,
  ...workbenchHandlers,
  ...fileHandlers,
  ...companyHandlers,
  ...settlementHandlers,
  ...billingHandlers,
];
