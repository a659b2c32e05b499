import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatClockTime, parseClockTime } from '../../../core/calendar/clockTime.ts';
import { validate } from '../../../core/validation/validate.ts';
import { labSlotsOverlap, labUsagePeriod } from './rules.ts';
import { labFormSchema, labSlotSchema, visitFormSchema } from './schemas.ts';

const TODAY = '2026-03-01';
const contact = { contacts: '唐子墨', tel: '19200000000', company: { value: '1', label: '甲' } };

test.each([
  ['9', '09:00'],
  ['930', '09:30'],
  ['０９：３０', '09:30'],
  ['0:00', '00:00'],
  ['23:30:15', '23:30:15'],
])('reads the time %s', (text, shown) => {
  expect(formatClockTime(parseClockTime(text).value)).toBe(shown);
});

test.each(['', '24:00', '9:60', '9:5', '九点'])('refuses the time “%s”', (text) => {
  expect(parseClockTime(text).problem).toBeDefined();
});

test('slots overlap exactly when they share an hour in the same laboratory', () => {
  const hours = fc.uniqueArray(fc.integer({ min: 10, max: 23 }), { minLength: 2, maxLength: 2 });
  const booking = fc.tuple(
    fc.constantFrom(1, 2),
    hours.map((pair) => pair.toSorted()),
  );
  const slot = ([appointmentType, [start, end]]) => ({
    appointmentType,
    startTime: `${TODAY} ${start}:00:00`,
    endTime: `${TODAY} ${end}:00:00`,
  });
  const taken = ([lab, [start, end]]) =>
    Array.from({ length: end - start }, (_, hour) => `${lab}/${start + hour}`);
  fc.assert(
    fc.property(booking, booking, (a, b) => {
      expect(labSlotsOverlap(slot(a), slot(b))).toBe(
        taken(a).some((hour) => taken(b).includes(hour)),
      );
    }),
    { seed: 1 },
  );
});

test('an empty visit form names each missing field', () => {
  const empty = {
    contacts: ' ',
    tel: '',
    company: null,
    intentionVisit: [],
    whetherOutsideCity: '',
    visitorsNum: '',
    visitDate: '',
    visitPurpose: '',
  };
  expect(validate(visitFormSchema(TODAY), empty).fieldErrors).toEqual({
    contacts: '请输入联系人',
    tel: '请输入联系人手机号',
    company: '请选择企业',
    intentionVisit: '请选择参观意向',
    whetherOutsideCity: '请选择是否来自成都市外',
    visitorsNum: '请输入参观人数',
    visitDate: '请选择参观日期',
    visitPurpose: '请输入参观目的',
  });
});

test.each(['0', '05', '-1', '1.5', '1e2', '十', '10000'])(
  '%s is no count of visitors',
  (visitorsNum) => {
    expect(validate(visitFormSchema(TODAY), { visitorsNum }).fieldErrors.visitorsNum).toBe(
      '请输入正确的人数',
    );
  },
);

test.each([
  [{}, undefined],
  [{ date: '2026-02-27' }, { date: '日期不能早于昨天' }],
  [{ endTime: '0:00' }, { endTime: '结束时间必须晚于开始时间' }],
  [{ endTime: '23:31' }, { endTime: '结束时间不能晚于23:30' }],
  [{ tel: '12000000000' }, { tel: '请输入正确的手机号' }],
])('all of yesterday with an empty checklist, changed by %j', (changes, errors) => {
  const form = {
    ...contact,
    appointmentType: '1',
    date: '2026-02-28',
    startTime: '0:00',
    endTime: '23:30',
    parallelLaboratory: {},
    innovationLaboratory: {},
  };
  expect(validate(labFormSchema(TODAY), { ...form, ...changes }).fieldErrors).toEqual(errors);
});

test('a slot is tidied, and lies within one day', () => {
  const slot = { appointmentType: 2, startTime: '2026/3/2 9:00', endTime: '2026-03-02 11:30:00' };
  expect(labUsagePeriod(validate(labSlotSchema, slot).value)).toBe('2026-03-02 09:00–11:30');
  expect(validate(labSlotSchema, { ...slot, endTime: '2026-03-03 11:30' }).fieldErrors).toEqual({
    endTime: '开始与结束时间须在同一天',
  });
});
