import { boolean, object } from 'yup';

export const setupHiddenSchema = object({
  hidden: boolean().label('是否收起').required('请选择是否收起'),
});
