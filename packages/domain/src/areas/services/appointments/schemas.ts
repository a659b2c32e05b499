import { array, boolean, mixed, number, object, string } from 'yup';
import { parseClockTime } from '../../../core/calendar/clockTime.ts';
import { isCalendarDate, type CalendarDate } from '../../../core/calendar/dates.ts';
import { parseDate } from '../../../core/calendar/parseDate.ts';
import type { Reading } from '../../../core/text/text.ts';
import {
  chosenOption,
  mobileField,
  optionalDate,
  optionalId,
  optionalText,
  pagingFields,
  parsedText,
  requiredText,
  uploadedFiles,
  versionedFields,
} from '../../../core/validation/fields.ts';
import type { LabFlags, LabType } from './labChecklist.ts';
import { appointmentDateProblem, LATEST_LAB_TIME, MAX_VISIT_PURPOSE_LENGTH } from './rules.ts';
import { visitPlacesIn } from './visitCodes.ts';
import type { VisitPlace } from './visitPlaces.ts';

export const appointmentFiltersSchema = object({
  /** 1 is pending; 2 is reviewed, cancelled or lapsed. */
  checkState: number<1 | 2>().label('审核状态').oneOf([1, 2]),
  tel: optionalText('联系电话', 30),
  /** The day of submission. */
  screenDate: optionalDate('提交日期'),
  /** The day that is booked. */
  appointmentDate: optionalDate('预约日期'),
  companyName: optionalText('企业名称', 100),
  /** Takes precedence over `companyName`. */
  companyId: optionalId(),
});

export const appointmentQuerySchema = appointmentFiltersSchema.shape(pagingFields());

const contactFields = (who: string) => ({
  contacts: requiredText(who, 30),
  tel: mobileField(`请输入${who}手机号`),
});

const companyFields = { companyId: optionalId(), companyName: optionalText('企业名称', 100) };

const bookableDate = (label: string, today: CalendarDate) =>
  optionalDate(label)
    .required(`请选择${label}`)
    .test('bookable', (date, { createError }) => {
      const message = date && isCalendarDate(date) && appointmentDateProblem(date, today);
      return message ? createError({ message }) : true;
    });

const CHOOSE_PLACE = '请选择参观意向';
const CHOOSE_ORIGIN = '请选择是否来自成都市外';
const WRONG_COUNT = '请输入正确的人数';

const visitFields = {
  ...contactFields('联系人'),
  // The text is checked, because 05 and 1e2 would pass as numbers.
  visitorsNum: number()
    .transform((count: number, given: unknown) => {
      if (given === '' || given === null) return undefined;
      return /^[1-9]\d{0,3}$/.test(String(given)) ? count : Number.NaN;
    })
    .typeError(WRONG_COUNT)
    .required('请输入参观人数'),
  visitPurpose: requiredText('参观目的', MAX_VISIT_PURPOSE_LENGTH),
};

export const newVisitSchema = object({
  ...visitFields,
  ...companyFields,
  intentionVisit: string()
    .label('参观意向')
    .transform((codes: unknown) =>
      typeof codes === 'string'
        ? [...new Set(visitPlacesIn(codes))].sort((a, b) => a - b).join(',')
        : codes,
    )
    .required(CHOOSE_PLACE)
    .matches(/^[1-9]\d{0,8}(,[1-9]\d{0,8})*$/, CHOOSE_PLACE),
  whetherOutsideCity: number<0 | 1>()
    .typeError(CHOOSE_ORIGIN)
    .oneOf([0, 1], CHOOSE_ORIGIN)
    .required(CHOOSE_ORIGIN),
  visitDate: optionalDate('参观日期').required('请选择参观日期'),
});

export const visitFormSchema = (today: CalendarDate) =>
  object({
    ...visitFields,
    company: chosenOption('请选择企业'),
    intentionVisit: array(number<VisitPlace>().defined()).defined().min(1, CHOOSE_PLACE),
    whetherOutsideCity: boolean().typeError(CHOOSE_ORIGIN).required(CHOOSE_ORIGIN),
    visitDate: bookableDate('参观日期', today),
  });

function parseLabTime(text: string): Reading<string> {
  const time = parseClockTime(text);
  return time.value && time.value > LATEST_LAB_TIME ? { problem: '不能晚于23:30' } : time;
}

function parseLabMoment(text: string): Reading<string> {
  const [, day = '', clock = ''] = /^(\S+) +(\S+)$/.exec(text) ?? [];
  const [date, time] = [parseDate(day), parseLabTime(clock)];
  if (date.value === undefined) return { problem: '格式不正确，应如 2026-03-20 09:30:00' };
  return time.value === undefined ? time : { value: `${date.value} ${time.value}` };
}

/** The form has times of day; the call has a date before each. */
function slotFields(parse: (text: string) => Reading<string>) {
  const time = (label: string) => parsedText(label, parse, String).required(`请选择${label}`);
  return {
    appointmentType: number<LabType>()
      .typeError('请选择预约意向')
      .integer('请选择预约意向')
      .min(1, '请选择预约意向')
      .required('请选择预约意向'),
    startTime: time('开始时间'),
    endTime: time('结束时间').test('order', (text, { parent, createError }) => {
      const [start, end] = [parent.startTime, text].map((given) => parse(`${given}`).value);
      if (!start || !end) return true;
      if (end <= start) return createError({ message: '结束时间必须晚于开始时间' });
      const sameDay = start.slice(0, -8) === end.slice(0, -8);
      return sameDay || createError({ message: '开始与结束时间须在同一天' });
    }),
  };
}

export const labSlotSchema = object(slotFields(parseLabMoment));

const isTicked = (flag: unknown) => ['true', '1'].includes(String(flag));
const isFlag = (flag: unknown) => isTicked(flag) || ['false', '0'].includes(String(flag));

/** The flags are the park's own, so the server checks their names. Each may come as text. */
const checklist = () =>
  mixed<LabFlags>()
    .label('需求意向')
    .meta({ jsonSchema: { type: 'object', additionalProperties: { type: 'boolean' } } })
    .transform((given: unknown) =>
      given && typeof given === 'object' && !Array.isArray(given)
        ? Object.fromEntries(
            Object.entries(given).map(([name, flag]) => [
              name,
              isFlag(flag) ? isTicked(flag) : flag,
            ]),
          )
        : given,
    )
    .test(
      'flags',
      '需求意向格式不正确',
      (flags) =>
        flags === undefined ||
        flags === null ||
        (typeof flags === 'object' &&
          !Array.isArray(flags) &&
          Object.values(flags).every((flag) => typeof flag === 'boolean')),
    )
    .nullable();

export const newLabBookingSchema = labSlotSchema.shape({
  ...contactFields('预约联系人'),
  ...companyFields,
  checklist: checklist(),
  parallelLaboratory: checklist(),
  innovationLaboratory: checklist(),
});

export const labFormSchema = (today: CalendarDate) =>
  object({
    ...contactFields('预约联系人'),
    ...slotFields(parseLabTime),
    company: chosenOption('请选择企业'),
    date: bookableDate('预约日期', today),
    /** By `lab` and the laboratory's number. */
    checklists: mixed<Partial<Record<string, LabFlags>>>().default({}),
  });

export const labReportSchema = object({
  ...versionedFields(),
  /** An uploaded file. Without it the report is withdrawn. */
  fileId: optionalId(),
});

export const labReportFormSchema = object({ files: uploadedFiles() });
