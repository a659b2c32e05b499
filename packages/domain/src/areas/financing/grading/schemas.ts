import { array, number, object, string } from 'yup';
import { countField } from '../../../core/validation/countField.ts';
import {
  choiceField,
  chosenOption,
  contactPhoneField,
  decimalField,
  fileIds,
  idField,
  optionalId,
  optionalText,
  pagingFields,
  requiredText,
  uploadedFiles,
  versionedFields,
  versionField,
} from '../../../core/validation/fields.ts';
import { wanField } from '../../../core/validation/wanField.ts';
import type { GradingState } from './calls.ts';
import { gradingStateLabels, MAX_GRADING_NOTE_LENGTH, MAX_PROJECT_SUMMARY_LENGTH } from './flow.ts';
import { GRADING_LINES, INDUSTRIAL_LINES, type GradingProgramme } from './lines.ts';
import { MAX_PANEL_SIZE, MAX_RUBRIC_CRITERIA } from './score.ts';

const lineField = () => choiceField('申报类别', GRADING_LINES);
const noteField = (label: string) => requiredText(label, MAX_GRADING_NOTE_LENGTH);

const queryFields = () => ({
  /** Any part of the project's or the applicant's name. */
  keyword: optionalText('关键词', 100),
  line: lineField(),
  ...pagingFields(),
});

export const gradingQuerySchema = object({
  ...queryFields(),
  /** `todo` is whatever waits for staff. */
  state: choiceField('状态', ['todo', ...(Object.keys(gradingStateLabels) as GradingState[])]),
});

export const scoringTaskQuerySchema = object({
  ...queryFields(),
  state: choiceField('状态', ['todo', 'done']),
});

const noText = <Value extends string>() => string<Value>().transform(() => undefined);
const noNumber = () => number().transform(() => undefined);

const WRONG_SPACE = '所需面积须大于0、不超过9999，最多两位小数';

const spaceField = number()
  .transform((space: unknown, typed: unknown) =>
    typed === '' ? undefined : /^\d+(\.\d{1,2})?$/.test(String(typed).trim()) ? space : Number.NaN,
  )
  .typeError(WRONG_SPACE)
  .required('请输入所需面积')
  .moreThan(0, WRONG_SPACE)
  .max(9999, WRONG_SPACE);

function applicationFields(programme: GradingProgramme) {
  const industrial = programme === 'industrial';
  const line = choiceField('申报类别', INDUSTRIAL_LINES);
  return {
    projectName: requiredText('项目名称', 60),
    contacts: requiredText('联系人', 50),
    tel: contactPhoneField('请输入联系电话'),
    summary: requiredText('项目简介', MAX_PROJECT_SUMMARY_LENGTH),
    line: industrial ? line.required('请选择申报类别') : line.transform(() => undefined),
    amount: wanField('申请金额').when('line', ([chosen], amount) =>
      industrial && chosen !== 'credit' ? amount.required('请输入申请金额') : noText(),
    ),
    teamName: industrial ? noText() : requiredText('团队或企业名称', 100),
    teamSize: industrial ? noNumber() : countField('团队人数', 999).required('请输入团队人数'),
    space: industrial ? noNumber() : spaceField,
  };
}

export const newGradedApplicationSchema = (programme: GradingProgramme) =>
  object({
    ...applicationFields(programme),
    companyId: optionalId(),
    fileIds: fileIds('申报材料'),
  });

export function gradedApplicationFormSchema(programme: GradingProgramme) {
  const noCompany = object({ value: string().required() }).nullable().default(null);
  return object({
    ...applicationFields(programme),
    company: programme === 'industrial' ? chosenOption('请选择企业') : noCompany,
    files: uploadedFiles(),
  });
}

export const gradingNoteSchemas = {
  sendBack: object({ id: idField(), note: noteField('需补充的内容') }),
  reset: object({ ...versionedFields(), note: noteField('重置原因') }),
  supplement: object({ id: idField(), note: noteField('补充说明'), fileIds: fileIds('补充材料') }),
  supplementForm: object({ id: idField(), note: noteField('补充说明'), files: uploadedFiles() }),
};

export const expertQuerySchema = object({ id: optionalId() });

export const gradingPanelSchema = object({
  ...versionedFields(),
  expertIds: array(idField())
    .label('评审专家')
    .required('请选择评审专家')
    .min(1, '请选择评审专家')
    .max(MAX_PANEL_SIZE, `最多选择${MAX_PANEL_SIZE}位专家`),
});

export const newScoreSheetSchema = object({
  id: idField(),
  /** The round that the expert read, so that marks meant for one rubric never land on another. */
  round: versionField(),
  marks: array(
    decimalField('分数', 1)
      .required('请输入分数')
      .test('size', '分数不能超过100', (mark) => !(Number(mark) > 100)),
  )
    .label('分数')
    .required('请输入分数')
    .max(MAX_RUBRIC_CRITERIA, '分数的项数与评分规则不符'),
  comment: optionalText('评审意见', MAX_GRADING_NOTE_LENGTH),
});

export function gradingVerdictSchema(programme: GradingProgramme) {
  const outcome = choiceField('评审结论', ['admitted', 'refused']);
  return object({
    ...versionedFields(),
    outcome:
      programme === 'incubation'
        ? outcome.required('请选择评审结论')
        : outcome.transform(() => undefined),
    note: optionalText('结论说明', MAX_GRADING_NOTE_LENGTH).when('outcome', ([chosen], note) =>
      chosen === 'refused' ? note.required('请说明不予入孵的原因') : note,
    ),
  });
}

export const rubricLineSchema = object({ line: lineField().required('请选择申报类别') });

const markField = (label: string) => countField(label, 100).required(`请输入${label}`);

const below = (higher: string, label: string) =>
  markField(label).test(
    'order',
    `${label}须低于上一等级`,
    (mark, { parent }) => !(mark >= parent[higher]),
  );

export const newRubricSchema = rubricLineSchema.shape({
  /** The version that the editor read; 0 for a line without a rubric. */
  baseVersion: versionField().min(0),
  criteria: array(
    object({
      name: requiredText('指标名称', 20),
      weight: markField('权重'),
      guide: optionalText('评分要点', 100),
    }),
  )
    .label('评分指标')
    .required('请添加评分指标')
    .max(MAX_RUBRIC_CRITERIA, `最多设置${MAX_RUBRIC_CRITERIA}项指标`)
    .test('whole', (criteria = [], { createError }) => {
      const names = criteria.map((criterion) => criterion?.name).filter(Boolean);
      if (new Set(names).size < names.length) return createError({ message: '指标名称不能重复' });
      const total = criteria.reduce((sum, criterion) => sum + criterion?.weight, 0);
      // A weight that is missing or malformed has a message of its own.
      if (total === 100 || !Number.isInteger(total)) return true;
      return createError({ message: `权重合计须为100%，现为${total}%` });
    }),
  gradeA: markField('A级起点分'),
  gradeB: below('gradeA', 'B级起点分'),
  passMark: below('gradeB', '合格分'),
});
