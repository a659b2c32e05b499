import { array, boolean, mixed, object } from 'yup';
import {
  choiceField,
  optionalDate,
  optionalText,
  pagingFields,
  requiredText,
} from '../../../core/validation/fields.ts';
import { queueLabels, type Queue } from './queues.ts';

export const messageQuerySchema = object({
  ...pagingFields(),
  state: choiceField('状态', ['unread', 'read']),
});

export const logQuerySchema = object({
  ...pagingFields(20),
  /** Any part of the actor's name. */
  actor: optionalText('操作人', 50),
  /** Any part of the action, the note, or the record's name or id. */
  keyword: optionalText('关键词', 100),
  date: optionalDate('日期'),
});

const queue = () => choiceField('待办类型', Object.keys(queueLabels) as Queue[]);

export const workQuerySchema = object({
  ...pagingFields(),
  among: array(queue().required()).label('待办类型'),
  queue: queue(),
});

export const listRefSchema = object({ list: requiredText('列表', 100) });
export const viewRefSchema = listRefSchema.shape({ name: requiredText('视图名称', 20) });

const kept = <Value extends object>(label: string) =>
  mixed<Value>()
    .required(`缺少${label}`)
    .test(
      'kept',
      `${label}格式不正确或内容过多`,
      (value) => typeof value === 'object' && JSON.stringify(value).length <= 4000,
    );

export const savedViewSchema = viewRefSchema.shape({
  query: kept<Record<string, string | number>>('筛选条件'),
  layout: kept<Record<string, unknown>>('表格设置'),
});

export const favouriteSchema = object({
  path: requiredText('页面', 100),
  favourite: boolean().label('收藏').required('请选择是否收藏'),
});
