import { boolean, object } from 'yup';
import {
  choiceField,
  chosenOption,
  idField,
  idsSchema,
  optionalId,
  optionalText,
  pagingFields,
  requiredText,
} from '../../../core/validation/fields.ts';
import { monthRangeFields } from '../../../core/validation/monthRange.ts';
import { MAX_BILL_NOTE_LENGTH } from '../billing/families.ts';

const filterFields = () => ({
  state: choiceField('状态', ['waiting', 'booked', 'ignored']),
  /** Any part of the payer, account, reference, words or company. */
  keyword: optionalText('关键字', 100),
  ...monthRangeFields(),
});

export const bankLineFiltersSchema = object(filterFields());

export const bankLineQuerySchema = object({ ...pagingFields(), ...filterFields() });

const companyId = () => optionalId().required('请选择企业');

export const bankPlanSchema = object({ id: idField(), companyId: companyId() });

export const bankClaimSchema = bankPlanSchema.shape({
  /** Whether the payer's account is remembered. @default true */
  remember: boolean().label('remember'),
  /** Consents to booking money that may be booked already. */
  confirmed: boolean().label('confirmed'),
});

export const bankClaimFormSchema = object({
  company: chosenOption('请选择企业'),
  remember: boolean().defined(),
});

export const bankClaimsSchema = idsSchema('认领').shape({ companyId: companyId() });

/** `ids` are the receipts'. */
export const bankLinkSchema = idsSchema('关联').shape({ id: idField() });

export const bankReasonSchema = object({
  id: idField(),
  reason: requiredText('原因', MAX_BILL_NOTE_LENGTH),
});

export const payerAccountQuerySchema = object({
  ...pagingFields(),
  /** Any part of the account, its holder or the company. */
  keyword: optionalText('关键字', 100),
});
