import { array, number, object, string, type ObjectSchema } from 'yup';
import {
  applicantCompanyField,
  contactFields,
  slotFields,
  statusField,
} from '../../../core/bookings/schemas.ts';
import { countCharacters } from '../../../core/text/text.ts';
import {
  amountField,
  choiceField,
  chosenOption,
  contactPhoneField,
  fileIds,
  idField,
  idsSchema,
  optionalDate,
  optionalId,
  optionalText,
  pagingFields,
  requiredText,
  uploadedFiles,
  versionedFields,
} from '../../../core/validation/fields.ts';
import { monthRangeFields } from '../../../core/validation/monthRange.ts';
import type { CatalogueDraft } from './calls.ts';
import {
  CATALOGUE_MARKS,
  EQUIPMENT_TAG,
  MAX_CATALOGUE_DETAIL,
  SERVICE_TAGS,
  splitFunctionTags,
  type CatalogueMark,
  type CatalogueTag,
} from './kinds.ts';

const MAX_TAGS = 10;
const MAX_TAG_LENGTH = 20;

/** A list, or text with commas between. */
const functionTagsField = array(string().defined())
  .transform((_: unknown, sent: unknown) =>
    typeof sent === 'string' || Array.isArray(sent) ? splitFunctionTags(String(sent)) : sent,
  )
  .label('主要功能')
  .required('请输入主要功能')
  .min(1, '请输入主要功能')
  .max(MAX_TAGS, `主要功能最多${MAX_TAGS}项`)
  .test('length', `每项主要功能不能超过${MAX_TAG_LENGTH}个字`, (tags) =>
    (tags ?? []).every((tag) => countCharacters(tag) <= MAX_TAG_LENGTH),
  );

const tagField = (tags: readonly CatalogueTag[], missing: string) =>
  number<CatalogueTag>().typeError(missing).required(missing).oneOf(tags, missing);

const sharedFields = {
  companyId: optionalId().required('请选择所属企业'),
  contactName: requiredText('联系人', 50),
  contactNum: contactPhoneField('请输入联系电话'),
  detail: requiredText('详情', MAX_CATALOGUE_DETAIL),
  img: fileIds('图片'),
};

export const catalogueDraftSchemas = {
  device: object({
    name: requiredText('设备名称', 50),
    num: requiredText('型号', 50),
    typeId: optionalId().required('请选择设备类型'),
    buildCompany: requiredText('生产厂家', 50),
    mainFunc: functionTagsField,
    address: requiredText('存放地址', 100),
    price: amountField('使用价格').required('请输入使用价格'),
    ...sharedFields,
  }),
  service: object({
    name: requiredText('服务名称', 50),
    tag: tagField(SERVICE_TAGS, '请选择服务类别'),
    mainTypeId: optionalId().required('请选择服务大类'),
    subTypeId: optionalId().required('请选择服务小类'),
    price: amountField('价格').required('请输入价格'),
    ...sharedFields,
  }),
};

/** The form holds a chosen company and uploaded files where the call has their ids. */
export const catalogueFormSchema = (mark: CatalogueMark, needsPicture: boolean) =>
  (catalogueDraftSchemas[mark] as ObjectSchema<CatalogueDraft>).omit(['companyId', 'img']).shape({
    company: chosenOption('请选择所属企业'),
    img: uploadedFiles().min(needsPicture ? 1 : 0, '请上传图片'),
  });

export const catalogueEditSchemas = {
  device: catalogueDraftSchemas.device.shape(versionedFields()),
  service: catalogueDraftSchemas.service.shape(versionedFields()),
};

export const catalogueFiltersSchema = object({
  /** Any part of the name, model or main functions. */
  name: optionalText('名称', 100),
  companyName: optionalText('所属企业', 100),
  /** A major category includes its minor ones. */
  typeId: optionalId(),
  available: choiceField('上架状态', ['0', '1']),
});

export const catalogueQuerySchema = catalogueFiltersSchema.shape(pagingFields());

export const shelfSwitchSchema = object({
  id: idField(),
  available: number<0 | 1>().oneOf([0, 1]).required('请选择上架或下架').label('上架状态'),
});

/** Takes one `id` in place of `ids`. */
export const catalogueDeletionSchema = idsSchema('删除').transform((sent: unknown) => {
  const { id, ids } = (sent ?? {}) as { id?: unknown; ids?: unknown };
  return { ids: ids ?? (id ? [String(id)] : []) };
});

export const catalogueTagSchema = object({
  tag: tagField([...SERVICE_TAGS, EQUIPMENT_TAG], '请选择类别'),
});
export const catalogueTypeNameSchema = object({ name: requiredText('分类名称', 20) });
export const catalogueTypeDraftSchema = catalogueTagSchema.concat(catalogueTypeNameSchema).shape({
  /** The major category of a minor one. */
  parentId: optionalId(),
});
export const catalogueTypeEditSchema = catalogueTypeNameSchema.shape(versionedFields());

const serviceOrder = object({ itemId: idField(), ...contactFields() });
export const catalogueOrderSchemas = {
  device: serviceOrder.shape(slotFields()),
  service: serviceOrder,
};

export const catalogueOrderFormSchema = (mark: CatalogueMark) =>
  (catalogueOrderSchemas[mark] as typeof serviceOrder).shape(applicantCompanyField());

export const catalogueOrderQuerySchema = object({
  ...pagingFields(),
  mark: choiceField('类型', CATALOGUE_MARKS),
  searchValue: optionalText('关键字', 100),
  status: statusField(),
});

export const takenSlotsSchema = object({
  id: idField(),
  date: optionalDate('日期').required('请选择日期'),
});

export const orderCountFiltersSchema = object({
  mark: choiceField('类型', CATALOGUE_MARKS),
  name: optionalText('名称', 100),
  ...monthRangeFields(),
});
export const orderCountQuerySchema = orderCountFiltersSchema.shape(pagingFields());
