import {
  companyUserCalls,
  contentRightCalls,
  ownAccountCalls,
  passwordPolicyCalls,
  staffCalls,
  type Call,
  type JoinRequest,
  type NewUserAccount,
  type OwnAccount,
  type RoleCode,
  type UserAccount,
  type UserAccountPage,
  type UserAccountQuery,
  type UserRolesEdit,
  type WireUserAccount,
  type WithJoinedRoles,
} from '@biopark/domain/internal';
import { methodsOver } from '../../../transport/methods.ts';
import type { CallOptions } from '../../../transport/options.ts';
import type { Transport } from '../../../transport/transport.ts';

const fromWire = ({ userId, whetherSuperAdmin, ...user }: WireUserAccount): UserAccount => ({
  ...user,
  id: userId,
  isSuperAdmin: whetherSuperAdmin === 1,
});

export function usersApi(transport: Transport) {
  const { plain, bare, paged } = methodsOver(transport);

  const withRoles =
    <Input extends { roleIds: RoleCode[] }>() =>
    <Output>(call: Call<WithJoinedRoles<Input>, Output>) =>
    (input: Input, options?: CallOptions): Promise<Output> =>
      transport.send(call, { ...input, roleIds: input.roleIds.join() }, options);

  const userList = (calls: Omit<typeof staffCalls, 'setActive'>) => ({
    async list(query: UserAccountQuery, options?: CallOptions): Promise<UserAccountPage> {
      const { list, ...rest } = await transport.send(calls.list, query, options);
      return { rows: list.map(fromWire), ...rest };
    },
    roles: bare(calls.roles),
    add: withRoles<NewUserAccount>()(calls.add),
    editRoles: withRoles<UserRolesEdit>()(calls.editRoles),
    rename: plain(calls.rename),
    resetPassword: plain(calls.resetPassword),
  });

  return {
    companyUsers: {
      ...userList(companyUserCalls),
      companies: paged(companyUserCalls.companies, (company) => company),
      passwordsDue: paged(companyUserCalls.passwordsDue, fromWire),
      foreseeLeaving: plain(companyUserCalls.foreseeLeaving),
      unbind: plain(companyUserCalls.unbind),
      delete: plain(companyUserCalls.delete),
      transfer: plain(companyUserCalls.transfer),
      issueCode: plain(companyUserCalls.issueCode),
    },
    staff: { ...userList(staffCalls), setActive: plain(staffCalls.setActive) },
    passwordPolicy: { get: bare(passwordPolicyCalls.get), save: plain(passwordPolicyCalls.save) },
    contentRights: {
      locations: plain(contentRightCalls.locations),
      columns: plain(contentRightCalls.columns),
      grants: plain(contentRightCalls.grants),
      save: plain(contentRightCalls.save),
    },
    ownAccount: {
      async get(options?: CallOptions): Promise<OwnAccount> {
        const own = await transport.send(ownAccountCalls.get, {}, options);
        return { ...own, account: fromWire(own.account) };
      },
      rename: plain(ownAccountCalls.rename),
      leaveCompany: bare(ownAccountCalls.leaveCompany),
      askToJoin: withRoles<JoinRequest>()(ownAccountCalls.askToJoin),
      withdraw: plain(ownAccountCalls.withdraw),
      answerInvitation: plain(ownAccountCalls.answerInvitation),
    },
  };
}
