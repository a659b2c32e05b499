import { array, object } from 'yup';
import { isCalendarDate } from '../../../core/calendar/dates.ts';
import { MAX_REGION_LENGTH } from '../../../core/text/regions.ts';
import {
  choiceField,
  chosenOption,
  idField,
  idsSchema,
  optionalDate,
  optionalId,
  optionalText,
  pagingFields,
  requiredText,
  uploadedFiles,
  versionedFields,
  versionField,
} from '../../../core/validation/fields.ts';
import { applicationQuerySchema } from '../../../core/workflow/applicationSchema.ts';
import { COMPANY_DOCUMENT_KINDS, MAX_VISIT_NOTE_LENGTH, VISIT_METHODS } from './choices.ts';

const MAX_STEWARDS = 5;

const companyFilters = () => ({
  companyId: optionalId(),
  companyName: optionalText('企业名称', 100),
});

export const departmentSchema = object({
  name: requiredText('部门名称', 30),
  /** Absent at the top level. */
  parentId: optionalId(),
});

export const staffMemberQuerySchema = object({
  ...pagingFields(),
  /** Includes the departments under it. `'none'` lists the staff without one. */
  departId: optionalId(),
  realname: optionalText('姓名', 50),
});

export const staffAssignmentSchema = idsSchema('分配').shape({ to: optionalId() });

export const regionDutySchema = object({
  id: optionalText('区域', MAX_REGION_LENGTH).required('请选择区域'),
  version: versionField(),
  userIds: array(idField())
    .label('负责人')
    .max(MAX_STEWARDS, `一个区域最多${MAX_STEWARDS}位负责人`)
    .default([]),
});

export const companySourceSchema = object({ name: requiredText('来源名称', 30) });

export const visitNoteQuerySchema = object({
  ...pagingFields(),
  ...companyFilters(),
  authorName: optionalText('走访人', 50),
  followUp: choiceField('跟进状态', ['due', 'planned', 'done'] as const),
});

const visitNoteSchema = object({
  visitDate: optionalDate('走访日期').required('请选择走访日期'),
  method: choiceField('走访方式', VISIT_METHODS).required('请选择走访方式'),
  interviewee: optionalText('受访人', 50),
  content: requiredText('走访内容', MAX_VISIT_NOTE_LENGTH),
  followUpOn: optionalDate('跟进日期').test(
    'order',
    '跟进日期不能早于走访日期',
    (date = '', { parent: { visitDate = '' } }) =>
      !isCalendarDate(date) || !isCalendarDate(visitDate) || date >= visitDate,
  ),
});

export const newVisitNoteSchema = visitNoteSchema.shape({
  companyId: optionalId().required('请选择企业'),
});

export const visitNoteEditSchema = visitNoteSchema.shape(versionedFields());

export const visitNoteFormSchema = visitNoteSchema.shape({ company: chosenOption('请选择企业') });

export const visitFollowUpSchema = object({
  ...versionedFields(),
  result: requiredText('跟进结果', MAX_VISIT_NOTE_LENGTH),
  /** Keeps the note open until then. */
  nextOn: optionalDate('下次跟进日期'),
});

export const companyRequestQuerySchema = applicationQuerySchema.shape({
  /** Without it the list is empty. */
  companyId: optionalId(),
});

export const companyDocumentQuerySchema = object({ ...pagingFields(), ...companyFilters() });

const documentSchema = object({
  kind: choiceField('资料类型', COMPANY_DOCUMENT_KINDS).required('请选择资料类型'),
  title: requiredText('资料名称', 50),
  expiresOn: optionalDate('有效期至'),
});

export const newCompanyDocumentSchema = documentSchema.shape({
  fileId: optionalId().required('请上传文件'),
});

export const companyDocumentFormSchema = documentSchema.shape({
  files: uploadedFiles().min(1, '请上传文件'),
});
