import { array, boolean, number, object, type ObjectSchema } from 'yup';
import {
  applicantCompanyField,
  clockField,
  contactFields,
  hoursFields,
  slotFields,
  statusField,
} from '../../../core/bookings/schemas.ts';
import { countField } from '../../../core/validation/countField.ts';
import {
  amountField,
  choiceField,
  idField,
  optionalDate,
  optionalId,
  optionalText,
  pagingFields,
  requiredText,
  versionedFields,
} from '../../../core/validation/fields.ts';
import type { MeetingOptionDraft, MeetingOptionKind } from './calls.ts';
import { MAX_EXTRA_QUANTITY } from './rules.ts';

/** These keep any meeting's cost within what a bill can hold. */
const MAX_PRICE = 20_000;
const MAX_PEOPLE = 2000;
const MAX_EXTRAS = 20;

const priceField = (label: string) =>
  amountField(label)
    .required(`请输入${label}`)
    .test('limit', `${label}不能超过${MAX_PRICE}元`, (price) => !(Number(price) > MAX_PRICE));

export const meetingOptionSchemas: Record<MeetingOptionKind, ObjectSchema<MeetingOptionDraft>> = {
  place: object({
    name: requiredText('场地名称', 20),
    note: requiredText('地址', 100),
  }) as ObjectSchema<MeetingOptionDraft>,
  facility: object({
    name: requiredText('设施名称', 20),
    note: optionalText('说明', 100),
  }) as ObjectSchema<MeetingOptionDraft>,
  service: object({
    name: requiredText('增值服务名称', 20),
    note: optionalText('说明', 100),
    price: priceField('单价'),
    unit: requiredText('计价单位', 4),
  }),
};

export const meetingOptionEditSchema = (kind: MeetingOptionKind) =>
  meetingOptionSchemas[kind].shape(versionedFields());

export const meetingRoomQuerySchema = object({
  ...pagingFields(),
  name: optionalText('名称', 100),
  placeId: optionalId(),
});

export const meetingRoomSchema = object({
  name: requiredText('会议室名称', 30),
  placeId: optionalId().required('请选择场地'),
  capacity: countField('容纳人数', MAX_PEOPLE).required('请输入容纳人数'),
  rate: priceField('每小时费用'),
  opensAt: clockField('开放时间'),
  closesAt: clockField('关闭时间').test(
    'order',
    '关闭时间须晚于开放时间',
    (closesAt, { parent }) => {
      const { opensAt } = parent as { opensAt?: string };
      return !opensAt || !closesAt || opensAt < closesAt;
    },
  ),
  facilityIds: array(idField()).label('设施').max(100, '最多选择100项设施').default([]),
  note: optionalText('使用须知', 200),
});

export const meetingRoomEditSchema = meetingRoomSchema.shape(versionedFields());

export const meetingScheduleSchema = object({
  /** The day, or any day of the week. @default today */
  date: optionalDate('日期'),
  /** @default 'day' */
  mode: choiceField('视图', ['day', 'week']),
});

// A faulty quantity becomes 0 and the list reports it, since dropped lines shift the others' paths.
const quantityField = number()
  .transform((_: unknown, typed: unknown) => (/^\d+$/.test(String(typed)) ? Number(typed) : 0))
  .required();

/** A line whose quantity is empty or 0 is dropped. */
const extrasField = () =>
  array(object({ id: idField(), quantity: quantityField }))
    .transform((lines: unknown, sent: unknown) =>
      Array.isArray(lines) && Array.isArray(sent)
        ? lines.filter(
            (_, index) =>
              !/^0*$/.test(String((sent[index] as { quantity?: unknown } | null)?.quantity ?? '')),
          )
        : lines,
    )
    .label('增值服务')
    .max(MAX_EXTRAS, `最多选择${MAX_EXTRAS}项增值服务`)
    .test('quantities', `数量须为1至${MAX_EXTRA_QUANTITY}的整数`, (lines = []) =>
      lines.every((line) => line?.quantity >= 1 && line.quantity <= MAX_EXTRA_QUANTITY),
    )
    .default([]);

export const newReservationSchema = object({
  roomId: optionalId().required('请选择会议室'),
  subject: requiredText('会议主题', 50),
  attendees: countField('参会人数', MAX_PEOPLE).required('请输入参会人数'),
  extras: extrasField(),
  ...slotFields(),
  ...contactFields(),
});

export const reservationFormSchema = newReservationSchema.shape(applicantCompanyField());

export const reservationQuerySchema = object({
  ...pagingFields(),
  searchValue: optionalText('关键字', 100),
  status: statusField(),
  date: optionalDate('会议日期'),
});

export const meetingEndingSchema = object({
  id: idField(),
  ...hoursFields(),
  extras: extrasField(),
  unusualHours: boolean().label('确认实际时间'),
  billChoice: choiceField('已有账单', ['revise', 'keep']),
  billCost: amountField('账单金额'),
});

export const meetingAmendmentSchema = meetingEndingSchema.shape({
  reason: requiredText('更正原因', 100),
});
