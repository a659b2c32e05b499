import { object } from 'yup';
import {
  amountField,
  choiceField,
  idField,
  optionalDate,
  optionalId,
  optionalText,
  pagingFields,
  requiredText,
} from '../../../core/validation/fields.ts';
import { MAX_BILL_NAME_LENGTH, MAX_BILL_NOTE_LENGTH } from '../billing/families.ts';
import { PAYMENT_METHODS } from '../billing/receipt.ts';

export const leaseSettlementQuerySchema = object({
  ...pagingFields(),
  companyName: optionalText('企业名称', 100),
  companyId: optionalId(),
  contractNo: optionalText('合同编号', MAX_BILL_NAME_LENGTH),
});

const choiceFields = () => ({
  keptAmount: amountField('扣留金额'),
  rest: choiceField('余款', ['refund', 'credit']),
});

const contractId = () => optionalId().required('请选择合同');

export const leaseSettlementQuestionSchema = object({
  ...choiceFields(),
  contractId: contractId(),
});

export const leaseSettlementFormSchema = object({
  ...choiceFields(),
  /** The company reads it. */
  keptReason: optionalText('扣留原因', MAX_BILL_NOTE_LENGTH).test(
    'needed',
    '请输入扣留原因',
    (reason, { parent }) => !(Number(parent.keptAmount) > 0) || Boolean(reason),
  ),
  /** Of the refund, as are `method` and `reference`. A refund needs it and `method`. */
  paidOn: optionalDate('退款日期'),
  method: choiceField('退款方式', PAYMENT_METHODS),
  reference: optionalText('流水号', MAX_BILL_NAME_LENGTH),
});

export const leaseSettlementSchema = leaseSettlementFormSchema.shape({
  contractId: contractId(),
  basis: optionalText('预览', 128).required('请先预览结算单'),
});

export const leaseSettlementUndoSchema = object({
  id: idField(),
  reason: requiredText('撤销原因', MAX_BILL_NOTE_LENGTH),
});
