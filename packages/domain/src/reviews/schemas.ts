import { number, object } from 'yup';
import {
  idField,
  optionalDate,
  optionalText,
  pagingFields,
  requiredText,
} from '../validation/fields.ts';
import { MAX_REJECTION_LENGTH, REVIEW_STATES, type ReviewState } from './review.ts';

const rejectionReason = () => requiredText('驳回原因', MAX_REJECTION_LENGTH);

export const rejectionSchema = object({ reason: rejectionReason() });

export const settlementQuerySchema = object({
  ...pagingFields(),
  auditState: number<ReviewState>().oneOf(REVIEW_STATES).label('审核状态'),
  date: optionalDate('提交日期'),
  name: optionalText('企业名称', 100),
});

export const settlementAuditSchema = object({
  id: idField(),
  auditState: number<1 | -1>().oneOf([1, -1]).required('请选择审核结果').label('审核结果'),
  auditOpinion: optionalText('审核意见', MAX_REJECTION_LENGTH).when(
    'auditState',
    ([state], optional) => (state === -1 ? rejectionReason() : optional),
  ),
});
