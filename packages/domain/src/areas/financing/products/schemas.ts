import { array, boolean, object, type TestContext } from 'yup';
import { countField } from '../../../core/validation/countField.ts';
import {
  choiceField,
  contactPhoneField,
  decimalField,
  idField,
  idSchema,
  optionalId,
  optionalText,
  pagingFields,
  requiredText,
  versionedFields,
} from '../../../core/validation/fields.ts';
import { wanField } from '../../../core/validation/wanField.ts';
import { MAX_LOAN_MONTHS, PRODUCT_GUARANTEES, PRODUCT_TEXT_LIMITS } from './product.ts';

const MAX_RATE = 36;
const MAX_LINKS = 100;

const rateField = (label: string) =>
  decimalField(label, 4)
    .required(`请输入${label}`)
    .test('size', `${label}不能超过${MAX_RATE}%`, (rate) => !(Number(rate) > MAX_RATE));

const notBelow =
  (lower: string) =>
  (value: string | undefined, { parent }: TestContext) =>
    !(Number(value) < Number((parent as Record<string, string>)[lower]));

export const newLoanProductSchema = object({
  productName: requiredText('产品名称', 30),
  categoryId: optionalId().required('请选择产品分类'),
  summary: requiredText('产品简介', PRODUCT_TEXT_LIMITS.summary),
  minAmount: wanField('最低额度').required('请输入最低额度'),
  maxAmount: wanField('最高额度')
    .required('请输入最高额度')
    .test('order', '最高额度不能低于最低额度', notBelow('minAmount')),
  minRate: rateField('最低年利率'),
  maxRate: rateField('最高年利率').test(
    'order',
    '最高年利率不能低于最低年利率',
    notBelow('minRate'),
  ),
  maxTermMonths: countField('最长期限', MAX_LOAN_MONTHS).required('请输入最长期限'),
  guarantee: choiceField('担保方式', PRODUCT_GUARANTEES).required('请选择担保方式'),
  conditions: requiredText('申请条件', PRODUCT_TEXT_LIMITS.list),
  materials: optionalText('所需材料', PRODUCT_TEXT_LIMITS.list).nullable(),
  bankIds: array(idField())
    .label('承办银行')
    .required('请选择承办银行')
    .min(1, '请选择承办银行')
    .max(MAX_LINKS),
  available: boolean().label('状态').default(true),
});

export const loanProductEditSchema = newLoanProductSchema.shape(versionedFields());

export const productFollowSchema = idSchema.shape({
  followed: boolean().label('是否关注').default(true),
});

export const availabilityQuerySchema = object({
  ...pagingFields(),
  name: optionalText('名称', 100),
  available: choiceField('状态', ['0', '1']),
});

export const managedProductQuerySchema = availabilityQuerySchema.shape({
  categoryId: optionalId(),
});

export const newPartnerBankSchema = object({
  bankName: requiredText('银行名称', 50),
  contactName: requiredText('联系人', 50),
  contactPhone: contactPhoneField('请输入联系电话'),
  userIds: array(idField()).label('复审账号').max(MAX_LINKS).default([]),
  available: boolean().label('状态').default(true),
});

export const partnerBankEditSchema = newPartnerBankSchema.shape(versionedFields());

export const newProductCategorySchema = object({
  name: requiredText('分类名称', 20),
  /** The lowest comes first. */
  sortOrder: countField('排序', 999).required('请输入排序'),
});

export const retirementQuerySchema = object({ productId: optionalId(), bankId: optionalId() });
