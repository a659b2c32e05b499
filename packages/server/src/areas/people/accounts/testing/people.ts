/** Demo users who sign in with their phone. All but `ofOtherCompany` belong to, or ask to join, the first company. */
export const phones = {
  companyAdmin: '13612000001',
  finance: '13612000002',
  member: '13612000004',
  fiveRoles: '13612000005',
  ofOtherCompany: '13612000007',
  waiting: '13612000008',
  rejected: '13612000015',
  unknown: '19200000000',
};

export const PASSWORD = 'Fresh2026';

export const codeIn = ({ demoMessage }: { demoMessage?: string }) =>
  /\d{6}/.exec(demoMessage ?? '')?.[0];
