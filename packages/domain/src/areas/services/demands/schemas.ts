import { array, number, object, string } from 'yup';
import { isCalendarDate } from '../../../core/calendar/dates.ts';
import { countCharacters } from '../../../core/text/text.ts';
import {
  choiceField,
  chosenOption,
  contactPhoneField,
  fileIds,
  idField,
  optionalDate,
  optionalId,
  optionalText,
  pagingFields,
  uploadedFiles,
  versionField,
} from '../../../core/validation/fields.ts';
import type { DemandState, DemandTypeFields } from './calls.ts';
import {
  demandStateLabels,
  demandTypes,
  MAX_DEMAND_LENGTH,
  MAX_DEMAND_NOTE_LENGTH,
  MAX_SERVICE_STEPS,
} from './demand.ts';
import { DEMAND_KINDS, type DemandKind } from './kinds.ts';
import { demandFilesRule, demandParticularsOf, type DemandParticulars } from './particulars.ts';

const MAX_STEP_NAME_LENGTH = 12;

const kindField = () => choiceField('需求类别', DEMAND_KINDS);

export const demandFiltersSchema = object({
  /** Any part of the name. Ignored when `companyId` is given. */
  companyName: optionalText('企业名称', 100),
  companyId: optionalId(),
  /** The day of submission. */
  screenDate: optionalDate('提交日期'),
  /** `open` is waiting or working. */
  state: choiceField('办理状态', ['open', ...(Object.keys(demandStateLabels) as DemandState[])]),
  /** Only for the list of all kinds. */
  kind: kindField(),
  /** Assigned to the caller, or to nobody. */
  assignee: choiceField('经办人', ['me', 'none']),
});

export const demandQuerySchema = demandFiltersSchema.shape(pagingFields());

function typeField(kind: DemandKind, field: keyof DemandTypeFields) {
  const types = demandTypes[kind];
  if (types?.field !== field) return number().transform(() => undefined);
  const message = '请选择服务类型';
  return number().typeError(message).required(message).integer(message).min(1, message);
}

function particularField(kind: DemandKind, name: keyof DemandParticulars) {
  const particular = demandParticularsOf(kind).find((one) => one.name === name);
  if (!particular) return string().transform(() => undefined);
  const { label, type } = particular;
  return type === 'date'
    ? optionalDate(label).required(`请选择${label}`)
    : optionalText(label, 100).required(`请填写${label}`);
}

/** The arguments of `min` for a kind's files. */
function fewestFiles(kind: DemandKind): [number, string] {
  const { label, required } = demandFilesRule(kind);
  return [required ? 1 : 0, `请上传${label}`];
}

const demandFields = (kind: DemandKind) => ({
  room: particularField(kind, 'room'),
  startDate: particularField(kind, 'startDate'),
  endDate: particularField(kind, 'endDate').test(
    'order',
    '完工日期不能早于开工日期',
    (end, { parent: { startDate = '' } }) => !end || !isCalendarDate(startDate) || end >= startDate,
  ),
  policy: particularField(kind, 'policy'),
  deadline: particularField(kind, 'deadline'),
  type: typeField(kind, 'type'),
  propertyType: typeField(kind, 'propertyType'),
  contacts: optionalText('联系人姓名', 50).required('请填写联系人姓名'),
  tel: contactPhoneField('请填写联系电话'),
  serviceDemand: optionalText('服务需求', MAX_DEMAND_LENGTH).required('请填写服务需求'),
});

export const newDemandSchema = (kind: DemandKind) =>
  object({
    ...demandFields(kind),
    /** Staff name the company; a tenant's demand is always its own company's. */
    companyId: optionalId(),
    fileIds: fileIds('附件').min(...fewestFiles(kind)),
  });

export const demandFormSchema = (kind: DemandKind) =>
  object({
    ...demandFields(kind),
    company: chosenOption('请选择企业'),
    files: uploadedFiles().min(...fewestFiles(kind)),
  });

export const demandAssignmentSchema = object({
  id: idField(),
  assigneeId: optionalId().required('请选择经办人'),
  version: versionField(),
});

export const finishedServiceStepSchema = object({
  /** The demand's. */
  id: idField(),
  /** The step's place, from 0, so that two people cannot finish two steps by finishing one. */
  position: number().label('环节').integer().min(0).required('请选择环节'),
  note: optionalText('进展说明', MAX_DEMAND_NOTE_LENGTH),
});

export const serviceProcessQuerySchema = object({ kind: kindField(), ...pagingFields() });

export const serviceProcessSchema = object({
  kind: kindField().required('请选择需求类别'),
  steps: array(string().defined())
    .label('服务环节')
    .transform((names: unknown) =>
      Array.isArray(names) ? names.map((name) => String(name ?? '').trim()).filter(Boolean) : names,
    )
    .required('请填写服务环节')
    .max(MAX_SERVICE_STEPS, `最多设置${MAX_SERVICE_STEPS}个环节`)
    .test('short', `环节名称不能超过${MAX_STEP_NAME_LENGTH}个字`, (names = []) =>
      names.every((name) => countCharacters(name) <= MAX_STEP_NAME_LENGTH),
    )
    .test('distinct', '环节名称不能重复', (names = []) => new Set(names).size === names.length),
  version: versionField(),
});

export const demandNoteSchemas = {
  accept: object({ id: idField(), note: optionalText('受理说明', MAX_DEMAND_NOTE_LENGTH) }),
  complete: object({
    id: idField(),
    note: optionalText('办理结果', MAX_DEMAND_NOTE_LENGTH).required('请填写办理结果'),
  }),
};
