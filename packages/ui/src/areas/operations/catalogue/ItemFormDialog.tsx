import {
  catalogueLabels,
  catalogueTagLabels,
  MAX_CATALOGUE_DETAIL,
  SERVICE_TAGS,
  splitFunctionTags,
  type CatalogueDraft,
  type CatalogueItem,
  type CatalogueMark,
  type CatalogueType,
} from '@biopark/domain/internal';
import { catalogueFormSchema } from '@biopark/domain/internal/schemas';
import { useFormContext, useWatch } from 'react-hook-form';
import type { ControlProps } from '../../../foundation/inputs/control.ts';
import type { SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { Select, type SelectProps } from '../../../foundation/inputs/Select.tsx';
import { TextArea } from '../../../foundation/inputs/TextArea.tsx';
import { TextInput } from '../../../foundation/inputs/TextInput.tsx';
import type { UploadFile } from '../../../foundation/theme/environment.ts';
import { UploadSlot } from '../../../patterns/files/UploadSlot.tsx';
import { CompanyField } from '../../../patterns/form/CompanyField.tsx';
import { EmptyListNotice } from '../../../patterns/form/EmptyListNotice.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import type { RecordFormProps } from '../../../patterns/workflow/EditableList.tsx';

interface ItemFormDialogProps extends RecordFormProps<CatalogueItem, CatalogueDraft> {
  mark: CatalogueMark;
  types: readonly CatalogueType[];
  searchCompanies: SearchOptions;
  upload: UploadFile;
}

type TypesProps = Pick<ItemFormDialogProps, 'types'>;

const tagOptions = SERVICE_TAGS.map((tag) => ({
  value: String(tag),
  label: catalogueTagLabels[tag],
}));
const choices = (types: readonly CatalogueType[] = []) =>
  types.map(({ id, name }) => ({ value: id, label: name }));

/** Rewrites its separators as plain commas when it is left, never in the middle of a composition. */
function FunctionsInput({ onBlur, ...control }: ControlProps<string>) {
  function leave() {
    control.onValueChange(splitFunctionTags(control.value).join(','));
    onBlur?.();
  }
  return <TextInput {...control} onBlur={leave} />;
}

/** A select whose change empties the fields that depend on it. */
function Level({ clears = [], onValueChange, ...select }: SelectProps & { clears?: string[] }) {
  const { setValue } = useFormContext();
  function choose(value: string) {
    onValueChange(value);
    for (const name of clears) setValue(name, '');
  }
  return <Select emptyLabel="请选择" {...select} onValueChange={choose} />;
}

const DeviceFields = ({ types }: TypesProps) => (
  <>
    <Field name="num" label="型号" required half />
    <Field name="typeId" label="设备类型" required half input={Level} options={choices(types)} />
    <Field name="buildCompany" label="生产厂家" required half />
    <Field
      name="mainFunc"
      label="主要功能"
      required
      input={FunctionsInput}
      hint="多项用逗号隔开，每项显示为一个标签"
    />
    <Field name="address" label="存放地址" required half />
    <Field name="price" label="使用价格" required half format="decimal" suffix="元" />
  </>
);

function ServiceFields({ types }: TypesProps) {
  const [tag, mainTypeId] = useWatch({ name: ['tag', 'mainTypeId'] }) as string[];
  const majors = types.filter((type) => String(type.tag) === tag);
  const minors = majors.find(({ id }) => id === mainTypeId)?.subTypes;
  return (
    <>
      <Field
        name="tag"
        label="服务类别"
        required
        half
        input={Level}
        options={tagOptions}
        clears={['mainTypeId', 'subTypeId']}
      />
      <Field
        name="mainTypeId"
        label="服务大类"
        required
        half
        input={Level}
        options={choices(majors)}
        clears={['subTypeId']}
        disabled={!tag}
      />
      <Field
        name="subTypeId"
        label="服务小类"
        required
        half
        input={Level}
        options={choices(minors)}
        disabled={!mainTypeId}
      />
      <Field name="price" label="价格" required format="decimal" suffix="元" />
    </>
  );
}

const textFields = {
  device: ['num', 'typeId', 'buildCompany', 'mainFunc', 'address'],
  service: ['tag', 'mainTypeId', 'subTypeId'],
} as const;

const initialOf = (mark: CatalogueMark, item: CatalogueItem | undefined) => ({
  ...Object.fromEntries(
    (['name', 'price', 'contactName', 'contactNum', 'detail', ...textFields[mark]] as const).map(
      (name) => [name, String(item?.[name] ?? '')],
    ),
  ),
  company: item ? { value: item.companyId, label: item.belongCompany } : null,
  img: item?.img ?? [],
});

export function ItemFormDialog({
  mark,
  types,
  record: item,
  searchCompanies,
  upload,
  onSubmit,
  onClose,
}: ItemFormDialogProps) {
  const label = catalogueLabels[mark];
  const needsPicture = !item?.imported;
  return (
    <FormDialog
      title={`${item ? '编辑' : '新增'}${label}`}
      size="large"
      successMessage={item ? '修改成功' : '添加成功'}
      schema={catalogueFormSchema(mark, needsPicture)}
      initial={initialOf(mark, item)}
      onSubmit={({ company, img, ...fields }) => {
        const draft = { ...fields, companyId: company?.value ?? '', img: img.map(({ id }) => id) };
        return onSubmit(draft);
      }}
      onClose={onClose}
    >
      <EmptyListNotice
        list={mark === 'device' ? 'equipmentTypes' : 'serviceCategories'}
        of={mark === 'device' ? types : types.flatMap(({ subTypes }) => subTypes ?? [])}
      />
      <Field name="name" label={`${label}名称`} required half />
      {mark === 'device' ? <DeviceFields types={types} /> : <ServiceFields types={types} />}
      <CompanyField label="所属企业" search={searchCompanies} />
      <Field name="contactName" label="联系人" required half />
      <Field name="contactNum" label="联系电话" required half inputMode="tel" />
      <Field
        name="detail"
        label="详情"
        required
        input={TextArea}
        maxLength={MAX_CATALOGUE_DETAIL}
      />
      <Field
        name="img"
        label="图片"
        required={needsPicture}
        input={UploadSlot}
        kind="image"
        upload={upload}
      />
    </FormDialog>
  );
}
