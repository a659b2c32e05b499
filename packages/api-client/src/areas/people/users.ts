import {
  activationCalls,
  companyUserCalls,
  contentRightCalls,
  ownAccountCalls,
  passwordPolicyCalls,
  registrationCalls,
  staffCalls,
  type AddedUserAccount,
  type Decision,
  type JoinRequest,
  type NewUserAccount,
  type OwnAccount,
  type RoleCode,
  type UserAccount,
  type UserRolesEdit,
  type WireUserAccount,
  type WithJoinedRoles,
} from '@biopark/domain/internal';
import { methodsFor, withRows, type Methods } from '../../patterns/methodsFor.ts';
import { adapted } from '../../transport/answerShape.ts';
import type { CallOptions } from '../../transport/options.ts';
import type { Transport } from '../../transport/transport.ts';

const fromWire = ({ userId, whetherSuperAdmin, ...user }: WireUserAccount): UserAccount => ({
  ...user,
  id: userId,
  isSuperAdmin: whetherSuperAdmin === 1,
});

const withRoles =
  <Input extends { roleIds: RoleCode[] }, Output>(
    send: (input: WithJoinedRoles<Input>, options?: CallOptions) => Promise<Output>,
  ) =>
  (input: Input, options?: CallOptions) =>
    send({ ...input, roleIds: input.roleIds.join() }, options);

const userList = (transport: Transport, wire: Methods<Omit<typeof staffCalls, 'setActive'>>) => ({
  list: withRows(transport, wire.list, fromWire),
  add: withRoles<NewUserAccount, AddedUserAccount>(wire.add),
  editRoles: withRoles<UserRolesEdit, null>(wire.editRoles),
});

export function usersArea(transport: Transport) {
  const members = methodsFor(transport, companyUserCalls);
  const staff = methodsFor(transport, staffCalls);
  const own = methodsFor(transport, ownAccountCalls);
  const { audit, ...registrations } = methodsFor(transport, registrationCalls);
  return {
    registrations: {
      ...registrations,
      decide: (id: string, { state, ...grounds }: Decision, options?: CallOptions) =>
        audit({ id, isCheck: state, ...grounds }, options),
    },
    companyUsers: {
      ...members,
      ...userList(transport, members),
      passwordsDue: withRows(transport, members.passwordsDue, fromWire),
    },
    staff: { ...staff, ...userList(transport, staff) },
    activation: methodsFor(transport, activationCalls),
    passwordPolicy: methodsFor(transport, passwordPolicyCalls),
    contentRights: methodsFor(transport, contentRightCalls),
    ownAccount: {
      ...own,
      get: adapted(transport, own.get, ({ account, ...others }): OwnAccount => ({
        ...others,
        account: fromWire(account),
      })),
      askToJoin: withRoles<JoinRequest, null>(own.askToJoin),
    },
  };
}
