import {
  companyRoleCodes,
  roles,
  staffRoleCodes,
  toHalfWidth,
  type Reading,
  type RoleCode,
} from '@biopark/domain/internal';
import { newUserAccountSchema } from '@biopark/domain/internal/schemas';
import type { Schema } from 'yup';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { companyCell, textCell } from '../../../platform/imports/cellTypes.ts';
import { required, type ValuesOf } from '../../../platform/imports/columns.ts';
import { companyFinder } from '../../../platform/imports/companyFinder.ts';
import { refined } from '../../../platform/imports/refined.ts';
import { ruledCell } from '../../../platform/imports/ruledCell.ts';
import { spellingKey } from '../../../platform/imports/spellingKey.ts';
import { roleNames } from '../accounts/userChanges.ts';
import { COMPANY_NAME_HEADERS } from './companyColumns.ts';

/** What people write for each of a company's roles, beside its name. */
const roleSpellings: Partial<Record<RoleCode, string[]>> = {
  companySuperAdmin: ['超级管理员', '超管', '主管理员', '主账号'],
  companyAdmin: ['管理员', '普通管理员'],
  companyFinance: ['财务', '财务人员', '企业财务人员', '会计', '出纳'],
  companyPublicity: ['活动专员', '活动', '宣传', '宣传员'],
  companySafety: ['安全员', '安全', '安全专员', '安全负责人'],
  member: ['成员', '员工', '企业员工', '普通员工', '普通成员', '普通用户', '企业用户', '职员'],
};

const codeIn = (codes: RoleCode[], word: string) =>
  codes.find((code) =>
    [code, roles[code].label, ...(roleSpellings[code] ?? [])].some(
      (name) => spellingKey(name) === spellingKey(word),
    ),
  );

const offered = `可填：${roleNames([...companyRoleCodes()].reverse())}`;

function readRoles(text: string): Reading<RoleCode[]> {
  const wanted = new Set<RoleCode>();
  for (const word of toHalfWidth(text)
    .split(/[\s,、;/+&|兼]+/)
    .filter(Boolean)) {
    const code = codeIn(companyRoleCodes(), word);
    if (!code)
      return {
        problem: codeIn(staffRoleCodes(), word)
          ? '含园区人员的角色，不能通过导入授予'
          : `无法识别，${offered}`,
      };
    wanted.add(code);
  }
  if (wanted.size === 0) return { problem: `无法识别，${offered}` };
  // The super administrator may do all that the other roles may, and holds no other.
  return {
    value: wanted.has('companySuperAdmin')
      ? ['companySuperAdmin']
      : companyRoleCodes().filter((code) => wanted.has(code)),
  };
}

const { freeText: _freeText, ...worded } = textCell(200);
const rolesCell = refined(
  { ...worded, width: 24, hint: `${offered}；多个用顿号隔开`, preset: true },
  readRoles,
  roleNames,
);

const fieldCell = (field: 'realname' | 'phone', hint?: string) =>
  ruledCell({ ...textCell(100), hint }, newUserAccountSchema.fields[field] as Schema<string>);

export const userColumns = async ({ db }: WorkContext) => ({
  realname: required('姓名', fieldCell('realname'), [
    '用户名称',
    '用户姓名',
    '员工姓名',
    '名字',
    '联系人',
    '联系人姓名',
  ]),
  phone: required('手机号', fieldCell('phone', '11 位，也是登录账号'), [
    '手机号码',
    '手机',
    '手機號',
    '手機號碼',
    '用户手机号',
    '移动电话',
    '联系电话',
    '联系方式',
    '电话',
    '电话号码',
  ]),
  company: required('企业名称', companyCell(await companyFinder(db)), [
    '所属企业',
    '所在企业',
    '所属公司',
    '所在单位',
    ...COMPANY_NAME_HEADERS,
  ]),
  roles: required('角色', rolesCell, ['用户角色', '角色名称', '账号角色', '身份', '权限']),
});

export type UserValues = ValuesOf<Awaited<ReturnType<typeof userColumns>>>;
