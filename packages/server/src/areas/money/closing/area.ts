import { closingCalls } from '@biopark/domain/internal';
import {
  monthClosingSchema,
  monthQuerySchema,
  monthReopeningSchema,
} from '@biopark/domain/internal/schemas';
import type { Area } from '../../../platform/backend/area.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { closeMonth, reopenMonth, reportOf } from './closeMonth.ts';
import { exportMonth } from './workbook.ts';

const access = 'bills.manage';

export const closingArea: Area = {
  handlers: [
    handle(closingCalls.report, {
      title: '月结报表',
      slow: true,
      access,
      input: monthQuerySchema,
      run: reportOf,
    }),
    handle(closingCalls.export, {
      title: '导出月结报表',
      access,
      input: monthQuerySchema,
      run: exportMonth,
    }),
    handle(closingCalls.close, {
      title: '结账',
      access,
      input: monthClosingSchema,
      run: closeMonth,
    }),
    handle(closingCalls.reopen, {
      title: '反结账',
      access,
      input: monthReopeningSchema,
      run: reopenMonth,
    }),
  ],
};
