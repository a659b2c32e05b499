import { everyone, VISITOR } from '../../testing/callers.ts';

export const permitted = [
  [/^\/(sys\/(login|parkInfo)|randCodeImage)$/, [VISITOR, ...everyone]],
  [
    /^\/(sys\/logout|service\/apply\/currentUser|company\/(checkPwdPop|sendMsg|changePwd))$/,
    everyone,
  ],
];
