import { object } from 'yup';
import {
  choiceField,
  chosenOption,
  contactPhoneField,
  fileIds,
  idField,
  optionalId,
  optionalText,
  pagingFields,
  requiredText,
  uploadedFiles,
} from '../../../core/validation/fields.ts';
import { wanField } from '../../../core/validation/wanField.ts';
import { MAX_PITCH_FILES, MAX_PITCH_INTRODUCTION, PITCH_ROUNDS, PITCH_STATES } from './pitch.ts';

const NO_PLAN = '请上传商业计划书';

const pitchFields = () => ({
  projectName: requiredText('项目名称', 50),
  round: choiceField('融资轮次', PITCH_ROUNDS).required('请选择融资轮次'),
  amount: wanField('拟融资金额').required('请输入拟融资金额'),
  introduction: requiredText('项目简介', MAX_PITCH_INTRODUCTION),
  speaker: requiredText('路演人', 50),
  tel: contactPhoneField('请输入联系电话'),
});

export const newPitchSchema = object({
  ...pitchFields(),
  activityId: idField(),
  companyId: optionalId(),
  fileIds: fileIds('商业计划书')
    .min(1, NO_PLAN)
    .max(MAX_PITCH_FILES, `最多上传${MAX_PITCH_FILES}个文件`),
});

export const pitchFormSchema = object({
  ...pitchFields(),
  company: chosenOption('请选择企业'),
  files: uploadedFiles().min(1, NO_PLAN),
});

export const pitchFiltersSchema = object({
  /** Part of the project's, the company's or the roadshow's name. */
  keyword: optionalText('关键词', 100),
  state: choiceField('状态', PITCH_STATES),
});

export const pitchQuerySchema = pitchFiltersSchema.shape(pagingFields());
