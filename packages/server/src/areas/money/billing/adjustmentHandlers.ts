import { anyBillCalls, toFen } from '@biopark/domain/internal';
import { adjustmentDraftSchema, receiptReversalSchema } from '@biopark/domain/internal/schemas';
import { handle } from '../../../platform/backend/handler.ts';
import { checkVersion, Refusal, rowById } from '../../../platform/backend/refusal.ts';
import { adjustBill, reverseAdjustment } from './adjustments.ts';
import { visibleBill } from './billQueries.ts';

export const adjustmentHandlers = [
  handle(anyBillCalls.adjust, {
    title: '调整账单',
    access: 'bills.manage',
    input: adjustmentDraftSchema,
    async run(context, { billId, version, kind, amount, reason }) {
      const bill = await visibleBill(context, billId);
      checkVersion('该账单', bill.version, version ?? bill.version);
      if (bill.billType === 'deposit')
        throw new Refusal('invalid', '押金不是费用，不能减免或加收滞纳金；金额有误请编辑账单');
      const fen = kind === 'waiver' ? -toFen(amount) : toFen(amount);
      return { id: await adjustBill(context, bill, { amount: fen, reason }) };
    },
  }),
  handle(anyBillCalls.reverseAdjustment, {
    title: '撤销账单调整',
    access: 'bills.manage',
    input: receiptReversalSchema,
    async run(context, { id, reason }) {
      const adjustment = await rowById(
        context.db.selectFrom('billAdjustments').selectAll(),
        id,
        '调整记录',
      );
      if (adjustment.reversedAt)
        throw new Refusal('conflict', `这笔调整已由${adjustment.reversedBy}撤销`);
      if (adjustment.batchId)
        throw new Refusal(
          'conflict',
          '这笔调整属于退租结算，请撤销那张结算单；续租时并入的押金随续租合同处理',
        );
      const bill = await visibleBill(context, adjustment.billId);
      if (adjustment.amount > bill.cost)
        throw new Refusal('conflict', '这笔滞纳金已被减免，请先撤销减免');
      await reverseAdjustment(context, adjustment, reason);
    },
  }),
];
