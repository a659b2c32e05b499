import { freshPark } from '../../../../testing/testPark.ts';
import { PASSWORD } from './people.ts';

export const appUrl = 'http://park.test/bio-loans-mg/';

export const tokenIn = (link) => link.split('#')[1];

/** A small park, with the steps of an invitation. `users` is a client's `companyUsers` or `staff`. */
export async function invitingPark(options) {
  const park = await freshPark({ companies: 8, months: 1, ...options });
  const [admin, tenant] = [await park.as('admin'), await park.as('tenant1')];
  const { activation } = park.client();
  let lastPhone = 19_200_000_000;

  async function add(users, more) {
    const phone = String(++lastPhone);
    const { pending } = await users.add({ realname: '许诺', phone, roleIds: ['member'], ...more });
    return { ...pending, phone };
  }
  const link = async (users, { userId }) =>
    tokenIn((await users.inviteByLink({ userId, appUrl })).links[0].link);
  return {
    park,
    admin,
    tenant,
    companyId: (await tenant.accounts.currentUser()).companyInfo.id,
    activation,
    add,
    link,
    accept: (token) => activation.accept({ token, password: PASSWORD }),
    stateOf: async (users, { phone }) => (await users.list({ phone })).rows[0].invitation,
  };
}
