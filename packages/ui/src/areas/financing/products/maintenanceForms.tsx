import {
  PRODUCT_GUARANTEES,
  PRODUCT_TEXT_LIMITS,
  type BankReviewerAccount,
  type ManagedProduct,
  type NewLoanProduct,
  type NewPartnerBank,
  type NewProductCategory,
  type Option,
  type PartnerBank,
  type ProductBank,
  type ProductCategory,
} from '@biopark/domain/internal';
import {
  newLoanProductSchema,
  newPartnerBankSchema,
  newProductCategorySchema,
} from '@biopark/domain/internal/schemas';
import { CheckboxRows } from '../../../foundation/inputs/CheckboxRows.tsx';
import { RadioGroup } from '../../../foundation/inputs/RadioGroup.tsx';
import { optionsOf, Select } from '../../../foundation/inputs/Select.tsx';
import { TextArea } from '../../../foundation/inputs/TextArea.tsx';
import { TextInput } from '../../../foundation/inputs/TextInput.tsx';
import { EmptyListNotice } from '../../../patterns/form/EmptyListNotice.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { textsOf } from '../../../patterns/form/textsOf.ts';
import type { RecordFormProps } from '../../../patterns/workflow/EditableList.tsx';

const wordsFor = (record: object | undefined, noun: string) => ({
  title: `${record ? '编辑' : '新增'}${noun}`,
  successMessage: record ? '修改成功' : '新增成功',
});

const yesOrNo = (yes: string, no: string) => [
  { value: 'true', label: yes },
  { value: 'false', label: no },
];

const groupOf = <Child,>(name: string, children: Child[]) =>
  children.length > 0 ? [{ id: name, name, children }] : [];

const decimal = { required: true, half: true, input: TextInput, format: 'decimal' } as const;
const select = { required: true, half: true, input: Select, emptyLabel: '请选择' } as const;
const lines = { half: true, input: TextArea, maxLength: PRODUCT_TEXT_LIMITS.list };

interface ProductFormProps extends RecordFormProps<ManagedProduct, NewLoanProduct> {
  categories: readonly Option[];
  banks: readonly (ProductBank & { available: boolean })[];
}

export function ProductForm({ record, categories, banks, ...dialog }: ProductFormProps) {
  const named = banks.map((bank) => ({ ...bank, name: bank.bankName }));
  const active = named.filter(({ available }) => available);
  const retired = named.filter(({ id, available }) => !available && record?.bankIds.includes(id));
  return (
    <FormDialog
      {...dialog}
      {...wordsFor(record, '产品')}
      size="large"
      schema={newLoanProductSchema}
      initial={{
        ...textsOf(
          record,
          'productName',
          'categoryId',
          'summary',
          'minAmount',
          'maxAmount',
          'minRate',
          'maxRate',
          'maxTermMonths',
          'guarantee',
          'conditions',
          'materials',
        ),
        bankIds: record?.bankIds ?? [],
        available: String(record?.available ?? true),
      }}
    >
      <EmptyListNotice list="productCategories" of={categories} />
      <EmptyListNotice list="banks" of={active} />
      <Field name="productName" label="产品名称" required half />
      <Field name="categoryId" label="产品分类" {...select} options={categories} />
      <Field name="summary" label="产品简介" required placeholder="一句话说明" />
      <Field name="minAmount" label="最低额度" {...decimal} suffix="万元" />
      <Field name="maxAmount" label="最高额度" {...decimal} suffix="万元" />
      <Field name="minRate" label="最低年利率" {...decimal} suffix="%" />
      <Field name="maxRate" label="最高年利率" {...decimal} suffix="%" />
      <Field name="maxTermMonths" label="最长期限" {...decimal} suffix="个月" />
      <Field
        name="guarantee"
        label="担保方式"
        {...select}
        options={optionsOf(PRODUCT_GUARANTEES)}
      />
      <Field
        name="bankIds"
        label="承办银行"
        required
        input={CheckboxRows}
        groups={[...groupOf('合作中', active), ...groupOf('已停用', retired)]}
      />
      <Field name="conditions" label="申请条件" required {...lines} placeholder="每行一条" />
      <Field name="materials" label="所需材料" {...lines} placeholder="每行一项" />
      <Field name="available" label="状态" input={RadioGroup} options={yesOrNo('上架', '下架')} />
    </FormDialog>
  );
}

interface BankFormProps extends RecordFormProps<PartnerBank, NewPartnerBank> {
  reviewers: readonly BankReviewerAccount[];
}

export function BankForm({ record, reviewers, ...dialog }: BankFormProps) {
  const accounts = reviewers.map(({ id, realname, username, active, bankId }) => ({
    id,
    name: `${realname}（${username}${active ? '' : '，已停用'}）`,
    disabled: bankId !== null && bankId !== record?.id,
  }));
  const free = accounts.filter(({ disabled }) => !disabled);
  const taken = accounts.filter(({ disabled }) => disabled);
  return (
    <FormDialog
      {...dialog}
      {...wordsFor(record, '银行')}
      schema={newPartnerBankSchema}
      initial={{
        ...textsOf(record, 'bankName', 'contactName', 'contactPhone'),
        userIds: record?.reviewers.map(({ id }) => id) ?? [],
        available: String(record?.available ?? true),
      }}
    >
      <Field name="bankName" label="银行名称" required />
      <Field name="contactName" label="联系人" required half />
      <Field name="contactPhone" label="联系电话" required half inputMode="tel" />
      <Field
        name="userIds"
        label="复审账号"
        input={CheckboxRows}
        groups={[...groupOf('可选', free), ...groupOf('属其他银行', taken)]}
        hint="账号由平台管理员开通并授予“银行复审”角色，一个账号只属于一家银行"
      />
      <Field
        name="available"
        label="状态"
        input={RadioGroup}
        options={yesOrNo('合作中', '停用')}
        hint="停用后不再接受新的申请，已送该行审批的照常办理"
      />
    </FormDialog>
  );
}

export const CategoryForm = ({
  record,
  nextOrder,
  ...dialog
}: RecordFormProps<ProductCategory, NewProductCategory> & { nextOrder: number }) => (
  <FormDialog
    {...dialog}
    {...wordsFor(record, '分类')}
    size="small"
    schema={newProductCategorySchema}
    initial={{ name: record?.name ?? '', sortOrder: String(record?.sortOrder ?? nextOrder) }}
  >
    <Field name="name" label="分类名称" required />
    <Field name="sortOrder" label="排序" required hint="数字小的排在前面" />
  </FormDialog>
);
