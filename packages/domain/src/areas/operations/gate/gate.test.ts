import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gateRecordStatus, transferTypeLabel } from './labels.ts';
import { parsePlate, plateKey } from './plate.ts';
import { gateObstacle, passInstant, passWindowText } from './rules.ts';

test.each([
  ['川a12345', '川A12345'],
  ['川A·D12345', '川AD12345'],
  [' 川Ａ ｄ１２３４５ ', '川AD12345'],
  ['川AO12I5', '川A01215'],
  ['川O12345', '川O12345'],
  ['鲁B1234挂', '鲁B1234挂'],
  ['A12345', undefined],
  ['川A1234', undefined],
  ['川AD123456', undefined],
])('the plate %s reads as %s', (text, plate) => expect(parsePlate(text).value).toBe(plate));

test('any part of a plate, as it was typed, finds the stored plate', () =>
  fc.assert(
    fc.property(fc.stringMatching(/^川[a-zA-Z][a-zA-Z0-9]{5,6}$/), fc.nat(6), (typed, from) => {
      expect(plateKey(parsePlate(typed).value)).toContain(plateKey(typed.slice(from)));
    }),
    { seed: 7 },
  ));

const pass = {
  formType: 'wh',
  state: 'approved',
  validFrom: passInstant('2026-03-18', '09:00'),
  validUntil: passInstant('2026-03-18', '18:00'),
  verifyHistory: [],
};

test.each([
  ['08:59:59', '未到通行时间，2026-03-18 09:00 起有效'],
  ['09:00:00', null],
  ['18:00:59', null],
  ['18:01:00', '该通行证已于 2026-03-18 18:00 过期，请重新申请'],
])('a pass from 09:00 to 18:00 at %s', (time, obstacle) =>
  expect(gateObstacle(pass, 'in', new Date(`2026-03-18T${time}+08:00`))).toBe(obstacle),
);

test('a window names its last day only when that differs', () => {
  expect(passWindowText(pass)).toBe('2026-03-18 09:00 至 18:00');
  expect(passWindowText({ ...pass, validUntil: passInstant('2026-03-19', '00:20') })).toBe(
    '2026-03-18 09:00 至 2026-03-19 00:20',
  );
});

test('an unknown code never reads as verified', () => {
  const labels = (verifyChoice) =>
    ['wf', 'wh', 'wht', 'cmt'].map((formType) => gateRecordStatus({ formType, verifyChoice }));
  expect(labels(1)).toEqual(['进行中', '已入园', '配送中', '已核验']);
  expect(labels(2)).toEqual(['已核验', '已核验', '已核验', '已核验']);
  expect(labels(7)).toEqual(['未知', '未知', '未知', '已核验']);
  expect([1, 2, 3].map(transferTypeLabel)).toEqual(['联合转运', '非联合转运', '未知']);
});
