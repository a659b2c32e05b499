import { expect, test } from 'vitest';
import {
  creditCheckCharacter,
  isCreditCode,
  isMobile,
  isValidPassword,
  labChecklists,
  uploadProblem,
} from '../../internal.ts';
import { billQuerySchema, rejectionSchema, validate } from '../../internalSchemas.ts';

test('mobile numbers', () => {
  expect(
    ['19200000000', '16600000000', '+86 138 0000 0000', '１３８００００００００'].every(isMobile),
  ).toBe(true);
  expect(['12000000000', '1380000000', '028-85000000'].some(isMobile)).toBe(false);
});

test('credit codes, one with the check character 0 among them', () => {
  expect(isCreditCode('91350100M000100Y43')).toBe(true);
  expect(isCreditCode('91350100M000100Y44')).toBe(false);
  const body = Array.from(
    { length: 100 },
    (_, n) => `91510100MA00000${String(n).padStart(2, '0')}`,
  ).find((text) => creditCheckCharacter(text) === '0');
  expect(isCreditCode(`${body}0`.toLowerCase())).toBe(true);
});

test('passwords', () => {
  expect(['abc123', 'A1!@#$%^&*()_+-=[]{}'].every(isValidPassword)).toBe(true);
  expect(['abc12', 'abcdefg', '1234567', 'abc 123', 'a1'.repeat(11)].some(isValidPassword)).toBe(
    false,
  );
});

test('lengths count characters, after trimming', () => {
  expect(validate(rejectionSchema, { reason: `\u3000${'𠮷'.repeat(160)} ` }).value).toEqual({
    reason: '𠮷'.repeat(160),
  });
  expect(validate(rejectionSchema, { reason: '字'.repeat(161) }).fieldErrors).toEqual({
    reason: '驳回原因不能超过160个字',
  });
  expect(validate(rejectionSchema, { reason: '\u3000 ' }).fieldErrors).toEqual({
    reason: '请输入驳回原因',
  });
});

test('input of the wrong type is refused in Chinese, and unknown fields are dropped', () => {
  expect(
    validate(billQuerySchema('water'), { pageNum: 'x', pageSize: 0, companyName: {} }).fieldErrors,
  ).toEqual({
    pageNum: '页码格式不正确',
    pageSize: '每页条数格式不正确',
    companyName: '企业名称格式不正确',
  });
  expect(validate(billQuerySchema('water'), []).fieldErrors).toEqual({ '': '请求内容格式不正确' });
  expect(
    validate(billQuerySchema('water'), { startM: '2026-3', state: '', userId: '1' }).value,
  ).toEqual({
    pageNum: 1,
    pageSize: 10,
    startM: '2026.03',
  });
});

test.each([
  ['attachment', 'photo.JPG', 10 * 2 ** 20, null],
  ['attachment', 'a+b.pdf', 1, null],
  ['attachment', 'a.pdf', 10 * 2 ** 20 + 1, '文件大小不能超过10MB'],
  ['attachment', 'a.exe', 1, '上传文件格式不正确'],
  ['image', 'a.pdf', 1, '只能上传jpg、jpeg、png、webp格式的图片'],
  ['spreadsheet', 'a&b.xlsx', 1, '请避免文件名包含 + = & / 特殊字符'],
  ['spreadsheet', 'a.xls', 100 * 2 ** 20 + 1, '上传文件大小不能超过100MB!'],
])('the %s rule on %s of %i bytes', (kind, name, size, problem) => {
  expect(uploadProblem(kind, { name, size })).toBe(problem);
});

test('the laboratories offer 29 and 36 distinct services', () => {
  const flags = (type) => new Set(labChecklists[type].flatMap((group) => Object.keys(group.flags)));
  expect([flags(1).size, flags(2).size]).toEqual([29, 36]);
});
