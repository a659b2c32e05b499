import { number, object } from 'yup';
import { idField, optionalText } from '../validation/fields.ts';
import { MAX_REJECTION_LENGTH } from './review.ts';

/** A decision in the calls that name it `isCheck`. */
export const checkSchema = object({
  id: idField(),
  isCheck: number<1 | -1>().oneOf([1, -1]).required('请选择审核结果').label('审核结果'),
  rejectionReasons: optionalText('驳回原因', MAX_REJECTION_LENGTH).when(
    'isCheck',
    ([state], reason) => (state === -1 ? reason.required('请输入驳回原因') : reason.strip()),
  ),
});
