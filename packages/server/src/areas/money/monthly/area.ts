import { monthlyBillingCalls } from '@biopark/domain/internal';
import {
  billingIssueSchema,
  billingLinesQuerySchema,
  billingMonthQuerySchema,
  runWithdrawalSchema,
} from '@biopark/domain/internal/schemas';
import type { Area } from '../../../platform/backend/area.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { issueMonth } from './issueMonth.ts';
import { linesOf, previewOf } from './preview.ts';
import { withdrawRun } from './withdrawRun.ts';

const access = 'bills.manage';

export const monthlyBillingArea: Area = {
  handlers: [
    handle(monthlyBillingCalls.preview, {
      title: '月度出账预览',
      slow: true,
      access,
      input: billingMonthQuerySchema,
      run: previewOf,
    }),
    handle(monthlyBillingCalls.lines, {
      title: '待出账明细',
      slow: true,
      access,
      input: billingLinesQuerySchema,
      run: linesOf,
    }),
    handle(monthlyBillingCalls.issue, {
      title: '月度出账',
      access,
      input: billingIssueSchema,
      run: issueMonth,
    }),
    handle(monthlyBillingCalls.withdraw, {
      title: '撤回出账',
      access,
      input: runWithdrawalSchema,
      run: withdrawRun,
    }),
  ],
};
