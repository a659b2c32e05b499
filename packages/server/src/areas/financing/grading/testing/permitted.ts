import { anyUser } from '../../../../testing/callers.ts';

const organisers = ['admin', 'service'];
const experts = ['admin', 'expert'];

export const permitted = [
  [/^\/scoreRule\/(list|getVersions|add)$/, organisers],
  [
    /^\/industrial\/(add|getApplicantPageList|addInformation|withdraw)$/,
    ['admin', 'tenant1', 'tenant2'],
  ],
  [/^\/incubateApply\/(add|getApplicantPageList|addInformation|withdraw)$/, anyUser],
  [/^\/(industrial|incubateApply)\/getById$/, anyUser],
  [
    /^\/(industrial|incubateApply)\/(getPageList|loansCheck|check|returnSupplementation)$/,
    organisers,
  ],
  [
    /^\/(industrial|incubateScore)\/(getExpertList|assignExperts|confirmGrade|resetGrade)$/,
    organisers,
  ],
  [/^\/industrial\/(getGradePageList|getGradeById|loansGrade)$/, experts],
  [/^\/incubateScore\/(getPageList|getGradeById|add)$/, experts],
];
