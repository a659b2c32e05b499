import { array, object, type AnyObject, type ObjectSchema } from 'yup';
import { isCalendarDate } from '../../../core/calendar/dates.ts';
import { matchKey } from '../../../core/text/text.ts';
import {
  choiceField,
  chosenOption,
  contactPhoneField,
  fileIds,
  optionalDate,
  optionalId,
  optionalText,
  pagingFields,
  requiredText,
  uploadedFiles,
  versionedFields,
} from '../../../core/validation/fields.ts';
import { MAX_REJECTION_LENGTH } from '../../../core/workflow/review.ts';
import { CORRECT_STATES, HAZARD_TYPES, MAX_HAZARD_TEXT_LENGTH, MAX_HAZARDS } from './hazard.ts';

const NO_PROOF = '请上传整改后的照片或证明文件';

export const safetyFiltersSchema = object({
  /** Any part of the company's name. */
  searchWords: optionalText('企业名称', 100),
  companyId: optionalId(),
  stage: choiceField('整改状态', ['owed', 'overdue', 'answered', 'rectified', 'clear'] as const),
  dangerType: choiceField('隐患类型', HAZARD_TYPES),
});

export const safetyQuerySchema = safetyFiltersSchema.shape(pagingFields());

const givenUnlessClear = (value: string | undefined, { parent }: { parent: AnyObject }) =>
  value !== undefined || parent.correctState === '无问题';

const hazardSchema = object({
  id: optionalId(),
  dangerDesc: requiredText('隐患问题', MAX_HAZARD_TEXT_LENGTH).test(
    'single',
    '本次检查已有相同的隐患，请合并，或写明不同的位置',
    (text, { from, path }) => {
      const hazards: (AnyObject | null)[] = from?.[1]?.value.dangerList ?? [];
      const earlier = hazards.slice(0, Number(/\d+/.exec(path)?.[0]));
      return (
        !text ||
        !earlier.some((other) => matchKey(String(other?.dangerDesc ?? '')) === matchKey(text))
      );
    },
  ),
  dangerType: choiceField('隐患类型', HAZARD_TYPES).test(
    'given',
    '请选择隐患类型',
    givenUnlessClear,
  ),
  correctDeadline: optionalDate('整改期限')
    .test('given', '请选择整改期限', givenUnlessClear)
    .test('order', '整改期限不能早于检查日期', (deadline = '', { from }) => {
      const checkTime: string = from?.[1]?.value.checkTime ?? '';
      return !isCalendarDate(deadline) || !isCalendarDate(checkTime) || deadline >= checkTime;
    }),
  correctState: choiceField('整改状态', CORRECT_STATES).default('未整改'),
  advice: optionalText('整改建议', MAX_HAZARD_TEXT_LENGTH),
  howToDo: optionalText('整改措施', MAX_HAZARD_TEXT_LENGTH),
});

/** A sheet's phone cell is held to this too. */
export const inspectionPhoneSchema = contactPhoneField('请输入联系电话').optional();

const inspectionWith = <Entry extends AnyObject>(hazard: ObjectSchema<Entry, AnyObject, unknown>) =>
  object({
    checkTime: optionalDate('检查日期').required('请选择检查日期'),
    contactName: optionalText('联系人', 50),
    contactTel: inspectionPhoneSchema,
    remarks: optionalText('备注', MAX_HAZARD_TEXT_LENGTH),
    dangerList: array(hazard.label('隐患'))
      .label('隐患')
      .required('缺少隐患列表')
      .max(MAX_HAZARDS, `一次检查最多记录${MAX_HAZARDS}项隐患`),
  });

const sentInspection = inspectionWith(hazardSchema.shape({ fileIds: fileIds('现场照片') }));

export const newInspectionSchema = sentInspection.shape({
  companyId: optionalId().required('请选择企业'),
});

export const inspectionEditSchema = sentInspection.shape(versionedFields());

export const inspectionFormSchema = inspectionWith(
  hazardSchema.shape({ img: uploadedFiles() }),
).shape({ company: chosenOption('请选择企业') });

export const hazardStepSchema = object(versionedFields());

export const hazardReturnSchema = hazardStepSchema.shape({
  reason: requiredText('退回原因', MAX_REJECTION_LENGTH),
});

const proofSchema = hazardStepSchema.shape({
  note: requiredText('整改说明', MAX_HAZARD_TEXT_LENGTH),
});

export const hazardProofSchema = proofSchema.shape({
  fileIds: fileIds('整改证明').min(1, NO_PROOF),
});

export const hazardProofFormSchema = proofSchema.shape({ files: uploadedFiles().min(1, NO_PROOF) });
