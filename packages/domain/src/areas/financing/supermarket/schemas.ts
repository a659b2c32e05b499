import { object } from 'yup';
import { countField } from '../../../core/validation/countField.ts';
import {
  choiceField,
  chosenOption,
  contactPhoneField,
  optionalId,
  optionalText,
  pagingFields,
  requiredText,
  versionedFields,
} from '../../../core/validation/fields.ts';
import { wanField } from '../../../core/validation/wanField.ts';
import { MAX_LOAN_MONTHS } from '../products/product.ts';
import {
  FINANCE_DEMAND_STATES,
  FINANCE_PURPOSES,
  MAX_FINANCE_NOTE_LENGTH,
} from './financeDemand.ts';

const noteField = (label: string) => optionalText(label, MAX_FINANCE_NOTE_LENGTH);

const demandFields = () => ({
  amount: wanField('融资金额').required('请输入融资金额'),
  termMonths: countField('融资期限', MAX_LOAN_MONTHS).required('请输入融资期限'),
  purpose: choiceField('资金用途', FINANCE_PURPOSES).required('请选择资金用途'),
  productId: optionalId(),
  remark: noteField('补充说明').when('purpose', ([purpose], remark) =>
    purpose === '其他' ? remark.required('请说明资金用途') : remark,
  ),
  contacts: requiredText('联系人', 50),
  tel: contactPhoneField('请输入联系电话'),
});

export const newFinanceDemandSchema = object({ ...demandFields(), companyId: optionalId() });

export const financeDemandFormSchema = object({
  ...demandFields(),
  company: chosenOption('请选择企业'),
});

export const financeDemandFiltersSchema = object({
  companyName: optionalText('企业名称', 100),
  state: choiceField('状态', FINANCE_DEMAND_STATES),
  purpose: choiceField('资金用途', FINANCE_PURPOSES),
});

export const financeDemandQuerySchema = financeDemandFiltersSchema.shape(pagingFields());

export const financeReferralSchema = object({
  ...versionedFields(),
  productId: optionalId().required('请选择产品'),
  bankId: optionalId().required('请选择银行'),
  note: noteField('对接说明'),
});

export const financeOutcomeSchema = object({
  ...versionedFields(),
  state: choiceField('对接结果', ['funded', 'closed']).required('请选择对接结果'),
  /** Required when funded. */
  fundedAmount: optionalText('获得融资', 50).when('state', ([state], amount) =>
    state === 'funded' ? wanField('获得融资').required('请输入获得的融资金额') : amount.strip(),
  ),
  /** Required when closed. */
  note: noteField('结果说明').when('state', ([state], note) =>
    state === 'closed' ? note.required('请说明未达成的原因') : note,
  ),
});
