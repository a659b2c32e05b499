import { array, boolean, number, object, string } from 'yup';
import { MAX_LIST_ENTRIES } from '../../../core/lists/parkLists.ts';
import {
  amountField,
  choiceField,
  contactPhoneField,
  decimalField,
  fileIds,
  idField,
  optionalDate,
  optionalId,
  optionalText,
  pagingFields,
  requiredText,
  richTextField,
  uploadedFiles,
  versionedFields,
} from '../../../core/validation/fields.ts';
import {
  MAX_REJECTION_LENGTH,
  REVIEW_STATES,
  type ReviewState,
} from '../../../core/workflow/review.ts';
import { OTHER_DISTRICT } from '../companies/places.ts';
import { companyNameField, creditCodeField, roomIdsField } from '../companies/schemas.ts';
import type { ProviderSlot } from './provider.ts';
import { byProviderSlot, providerSlotLabels } from './providerChoices.ts';
import { CAPITAL_CURRENCIES, CAPITAL_UNITS } from './settlement.ts';

const rejectionReason = () => requiredText('驳回原因', MAX_REJECTION_LENGTH);

export const rejectionSchema = object({ reason: rejectionReason() });

export const outcomeQuerySchema = object({
  ...pagingFields(),
  auditState: number<ReviewState>().oneOf(REVIEW_STATES).label('审核状态'),
  date: optionalDate('提交日期'),
  name: optionalText('企业名称', 100),
});

export const outcomeAuditSchema = object({
  id: idField(),
  auditState: number<1 | -1>().oneOf([1, -1]).required('请选择审核结果').label('审核结果'),
  auditOpinion: optionalText('审核意见', MAX_REJECTION_LENGTH).when(
    'auditState',
    ([state], optional) => (state === -1 ? rejectionReason() : optional),
  ),
});

const settlementFields = () => ({
  name: companyNameField(),
  creditCode: creditCodeField().required('请输入统一社会信用代码'),
  legalRepresentative: requiredText('法定代表人', 50),
  establishmentDate: optionalDate('成立日期').required('请选择成立日期'),
  // Six decimals of 万元 are fen, as two of 元 are.
  capital: decimalField('注册资本', 6)
    .when('capitalUnit', ([unit], precise) => (unit === '元' ? amountField('注册资本') : precise))
    .required('请输入注册资本'),
  capitalUnit: choiceField('单位', CAPITAL_UNITS).required('请选择单位'),
  capitalType: choiceField('币种', CAPITAL_CURRENCIES).required('请选择币种'),
  area: array(string().defined())
    .label('所在地区')
    .max(3)
    .default([])
    .test('complete', '请选择完整的所在地区', (path) => path.length > 1 && !path.includes('')),
  districtName: optionalText('区县名称', 30).when('area', ([path], optional) =>
    Array.isArray(path) && path.includes(OTHER_DISTRICT) ? requiredText('区县名称', 30) : optional,
  ),
  registerAddr: requiredText('注册地址', 200),
  businessContacts: requiredText('联系人', 50),
  businessContactPosition: requiredText('联系人职务', 50),
  businessContactTel: contactPhoneField('请输入联系电话'),
  whetherSettled: boolean().label('是否入驻园区').required('请选择是否入驻园区'),
  roomIds: roomIdsField().when('whetherSettled', ([settled], rooms) =>
    settled ? rooms.min(1, '请选择入驻房间') : rooms,
  ),
  corporateServicePersonnel: optionalText('企业服务专员', 50),
});

export const settlementSubmissionSchema = object({
  ...settlementFields(),
  previousId: optionalId(),
  logo: optionalId(),
});

export const settlementFormSchema = object({ ...settlementFields(), logo: uploadedFiles() });

const providerFields = () => ({
  companyName: companyNameField(),
  businessContactTel: contactPhoneField('请输入联系电话'),
  typeIds: array(string().required('服务类型不存在').max(40, '服务类型不存在'))
    .label('服务类型')
    .max(MAX_LIST_ENTRIES)
    .default([])
    .min(1, '请选择服务类型'),
  industry: requiredText('所属行业', 50),
  detail: richTextField('服务介绍').required('请输入服务介绍'),
});

const demanded = <Files extends { min(count: number, message: string): Files }>(
  slot: ProviderSlot,
  files: Files,
): Files => (slot === 'other' ? files : files.min(1, `请上传${providerSlotLabels[slot]}`));

export const providerSubmissionSchema = object({
  ...providerFields(),
  previousId: optionalId(),
  files: object(byProviderSlot((slot) => demanded(slot, fileIds(providerSlotLabels[slot])))),
});

export const providerFormSchema = object({
  ...providerFields(),
  files: object(byProviderSlot((slot) => demanded(slot, uploadedFiles()))),
});

export const providerListingSchema = object({
  ...providerFields(),
  ...versionedFields(),
});

export const providerDirectoryQuerySchema = object({
  ...pagingFields(),
  name: optionalText('企业名称', 100),
  /** A type group's id. */
  type: optionalText('服务类型', 40),
  state: choiceField('状态', ['listed', 'suspended']),
});

export const providerSuspensionSchema = object({
  id: idField(),
  reason: requiredText('停用原因', MAX_REJECTION_LENGTH),
});
