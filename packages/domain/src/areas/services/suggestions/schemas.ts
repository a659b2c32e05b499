import { number, object, string } from 'yup';
import { countCharacters } from '../../../core/text/text.ts';
import {
  choiceField,
  idField,
  optionalDate,
  optionalText,
  pagingFields,
  parsedText,
  requiredText,
} from '../../../core/validation/fields.ts';
import { suggestionLimits as limits, SUGGESTION_CATEGORIES } from './channels.ts';

export const newSuggestionSchema = object({
  theme: requiredText('主题', limits.theme),
  suggestion: requiredText('反馈内容', limits.suggestion),
  remark: optionalText('备注', limits.remark),
});

const category = choiceField('分类', SUGGESTION_CATEGORIES);

const filters = {
  screenDate: optionalDate('提交日期'),
  unanswered: number<0 | 1>().label('状态').oneOf([0, 1]),
  category,
};

export const suggestionQuerySchema = object({ ...filters, ...pagingFields() });

export const suggestionExportSchema = object({
  ...filters,
  ids: string()
    .label('所选项')
    .matches(/^[\w,]*$/)
    .min(1, '导出失败，您未选择任何数据')
    .test(
      'count',
      `一次最多导出${limits.exportedSelection}项`,
      (ids = '') => ids.split(',').length <= limits.exportedSelection,
    ),
});

export const suggestionReplyFormSchema = object({
  reply: parsedText(
    '输入',
    (text) =>
      countCharacters(text) > limits.reply
        ? { problem: `超过${limits.reply}个字符` }
        : { value: text },
    String,
  ).required('内容不能为空'),
});

export const suggestionReplySchema = suggestionReplyFormSchema.shape({ id: idField() });

export const suggestionCategoryFormSchema = object({ category: category.required('请选择分类') });

export const suggestionCategorySchema = suggestionCategoryFormSchema.shape({ id: idField() });
