import { boolean, number, object } from 'yup';
import { toHalfWidth } from '../../../core/text/text.ts';
import { countField } from '../../../core/validation/countField.ts';
import {
  choiceField,
  contactPhoneField,
  idField,
  optionalDate,
  optionalId,
  optionalText,
  pagingFields,
  parsedText,
  requiredText,
  richTextField,
} from '../../../core/validation/fields.ts';
import {
  MAX_REJECTION_LENGTH,
  REVIEW_STATES,
  type ReviewState,
} from '../../../core/workflow/review.ts';
import { isIdNumber } from './idNumber.ts';

const MAX_PEOPLE = 10_000;
const MAX_PITCHES = 50;

const headCount = (label: string) => countField(label, MAX_PEOPLE).required(`请输入${label}`);

export const activityFiltersSchema = object({
  title: optionalText('活动标题', 100),
  screenDate: optionalDate('提交日期'),
  isCheck: number<ReviewState>().oneOf(REVIEW_STATES).label('审核状态'),
});

export const activityQuerySchema = activityFiltersSchema.shape(pagingFields());

export const publishedActivityQuerySchema = object({
  ...pagingFields(),
  title: optionalText('活动标题', 100),
  /** Those before their deadline, or those that the caller has signed up for. */
  show: choiceField('范围', ['open', 'mine']),
  kind: choiceField('活动类型', ['roadshow']),
});

export const newActivitySchema = object({
  previousId: optionalId(),
  title: requiredText('活动标题', 50),
  location: requiredText('活动地点', 100),
  eventDate: optionalDate('活动日期').required('请选择活动日期'),
  applyDeadline: optionalDate('报名截止日期')
    .required('请选择报名截止日期')
    .test('order', '报名截止日期不能晚于活动日期', (deadline, { parent }) => {
      const { eventDate } = parent as { eventDate?: string };
      return !deadline || !eventDate || deadline <= eventDate;
    }),
  peopleLimit: headCount('人数上限'),
  pitchLimit: countField('路演名额', MAX_PITCHES),
  needsIdcard: boolean().label('是否登记身份证号').default(false),
  content: richTextField('活动内容').required('请输入活动内容'),
});

const idNumberField = parsedText(
  '身份证号',
  (text) => {
    const value = toHalfWidth(text).replace(/\s/g, '').toUpperCase();
    return isIdNumber(value) ? { value } : { problem: '不正确，请核对18位号码' };
  },
  String,
);

export const activitySignUpSchema = object({
  eventPromotionId: idField(),
  /** Ignored for a company's user, who signs up in that company's name. */
  companyName: requiredText('单位名称', 100),
  contacts: requiredText('姓名', 50),
  gender: number<1 | 2>()
    .typeError('请选择性别')
    .required('请选择性别')
    .oneOf([1, 2], '请选择性别'),
  /** Required where the activity asks for it, and otherwise not stored. */
  idcard: idNumberField,
  office: optionalText('职务', 50),
  professionalField: optionalText('专业领域', 50),
  email: optionalText('邮箱', 100).email('请输入正确的邮箱'),
  tel: contactPhoneField('请输入联系电话'),
  applicantsNum: headCount('报名人数'),
  remark: optionalText('备注', 200),
});

/** For an activity that asks for ID numbers. */
export const identifiedSignUpSchema = activitySignUpSchema.shape({
  idcard: idNumberField.required('请输入身份证号'),
});

export const activitySignUpFiltersSchema = object({
  eventPromotionId: idField(),
  contacts: optionalText('联系人', 50),
  /** The day of signing up. */
  screenDate: optionalDate('报名日期'),
});

export const activitySignUpQuerySchema = activitySignUpFiltersSchema.shape(pagingFields());

export const activityCallOffSchema = object({
  id: idField(),
  /** Shown to everyone. */
  reason: requiredText('取消原因', MAX_REJECTION_LENGTH),
});
