import { array, boolean, number, object, string } from 'yup';
import { MAX_LIST_ENTRIES } from '../../../core/lists/parkLists.ts';
import { countCharacters } from '../../../core/text/text.ts';
import { choiceField, requiredText } from '../../../core/validation/fields.ts';
import { entryNamesIn, MAX_ENTRY_NAME_LENGTH, PARK_LIST_NAMES } from './listKinds.ts';

export const parkListSchema = object({
  list: choiceField('列表', PARK_LIST_NAMES).required('请选择列表'),
});

const pathField = () =>
  array(string().label('选项').required().max(60)).label('选项').max(3).default([]);
const nameField = () =>
  requiredText('名称', MAX_ENTRY_NAME_LENGTH).matches(/^[^\r\n]*$/, '名称不能换行');

export const entryPlaceSchema = parkListSchema.shape({ path: pathField().min(1, '请选择选项') });

export const newEntriesSchema = parkListSchema.shape({
  path: pathField(),
  names: array(nameField())
    .label('名称')
    .default([])
    .min(1, '请输入名称')
    .max(MAX_LIST_ENTRIES, `一个列表最多${MAX_LIST_ENTRIES}项`),
});

export const entryNameFormSchema = object({ name: nameField() });

export const entryNamesFormSchema = object({
  names: requiredText('名称', 10_000).test(
    'lengths',
    `每个名称不能超过${MAX_ENTRY_NAME_LENGTH}个字`,
    (text = '') =>
      entryNamesIn(text).every((name) => countCharacters(name) <= MAX_ENTRY_NAME_LENGTH),
  ),
});

export const entryRenamingSchema = entryPlaceSchema.shape({
  name: nameField(),
  formerName: requiredText('原名称', 100),
});

export const entryRetirementSchema = entryPlaceSchema.shape({
  retired: boolean().label('是否停用').required(),
});

export const entryMoveSchema = entryPlaceSchema.shape({
  to: number().label('位置').integer().min(0).required(),
});
