import type { RoleCode } from '@biopark/domain/internal';

export const DEMO_PASSWORD = 'Demo2026';

interface DemoAccount {
  username: string;
  realname: string;
  role: RoleCode;
  /** Its place among the sample companies. */
  company?: number;
  mustChangePassword?: true;
}

export const demoAccounts: readonly DemoAccount[] = [
  { username: 'admin', realname: '周明远', role: 'platformAdmin' },
  { username: 'service', realname: '林晓雯', role: 'parkService' },
  { username: 'finance', realname: '陈思颖', role: 'finance' },
  { username: 'safety', realname: '赵建国', role: 'safety' },
  { username: 'editor', realname: '何雨桐', role: 'contentEditor' },
  { username: 'reviewer', realname: '孙立新', role: 'firstReviewer' },
  { username: 'bank1', realname: '吴海涛', role: 'bankReviewer' },
  { username: 'bank2', realname: '郑雅琴', role: 'bankReviewer' },
  { username: 'expert', realname: '高文博', role: 'expert' },
  { username: 'guard', realname: '刘大勇', role: 'guard' },
  { username: 'tenant1', realname: '唐子墨', role: 'companySuperAdmin', company: 0 },
  { username: 'tenant2', realname: '罗若琳', role: 'companySuperAdmin', company: 1 },
  {
    username: 'newtenant',
    realname: '冯一诺',
    role: 'companySuperAdmin',
    company: 2,
    mustChangePassword: true,
  },
];
