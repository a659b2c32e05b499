import { number, object } from 'yup';
import {
  choiceField,
  chosenOption,
  contactPhoneField,
  idField,
  optionalDate,
  optionalId,
  optionalText,
  pagingFields,
} from '../validation/fields.ts';
import type { DemandState, DemandTypeFields } from './calls.ts';
import {
  demandStateLabels,
  demandTypes,
  MAX_DEMAND_LENGTH,
  MAX_DEMAND_NOTE_LENGTH,
} from './demand.ts';
import { DEMAND_KINDS, type DemandKind } from './kinds.ts';

export const demandFiltersSchema = object({
  companyName: optionalText('企业名称', 100),
  companyId: optionalId(),
  screenDate: optionalDate('提交日期'),
  state: choiceField('办理状态', ['open', ...(Object.keys(demandStateLabels) as DemandState[])]),
  kind: choiceField('需求类别', DEMAND_KINDS),
});

export const demandQuerySchema = demandFiltersSchema.shape(pagingFields());

function typeField(kind: DemandKind, field: keyof DemandTypeFields) {
  const types = demandTypes[kind];
  if (types?.field !== field) return number().transform(() => undefined);
  const message = '请选择服务类型';
  return number()
    .typeError(message)
    .required(message)
    .oneOf(Object.keys(types.labels).map(Number), message);
}

const demandFields = (kind: DemandKind) => ({
  type: typeField(kind, 'type'),
  propertyType: typeField(kind, 'propertyType'),
  contacts: optionalText('联系人姓名', 50).required('请填写联系人姓名'),
  tel: contactPhoneField('请填写联系电话'),
  serviceDemand: optionalText('服务需求', MAX_DEMAND_LENGTH).required('请填写服务需求'),
});

export const newDemandSchema = (kind: DemandKind) =>
  object({ ...demandFields(kind), companyId: optionalId() });

export const demandFormSchema = (kind: DemandKind) =>
  object({ ...demandFields(kind), company: chosenOption('请选择企业') });

export const demandNoteSchemas = {
  accept: object({ id: idField(), note: optionalText('受理说明', MAX_DEMAND_NOTE_LENGTH) }),
  complete: object({
    id: idField(),
    note: optionalText('办理结果', MAX_DEMAND_NOTE_LENGTH).required('请填写办理结果'),
  }),
};
