import axios from 'axios';
import { expect, test } from 'vitest';
import { freshPark } from '../../testing/testPark.ts';

/** An administrator whose `lose` makes a write that takes effect and whose answer never arrives. */
async function unluckyAdmin() {
  const park = await freshPark({ companies: 4, months: 1 });
  const colleague = await park.as('admin');
  let losing = false;
  const api = park.client(colleague.token, {
    async adapter(config) {
      const response = await axios.getAdapter('http')(config);
      if (losing && config.method === 'post') throw new Error('lost');
      return response;
    },
  });
  async function lose(write) {
    losing = true;
    await expect(write()).rejects.toMatchObject({ kind: 'network' });
    losing = false;
  }
  const [{ id: userId }] = await park.rows('users', { username: 'guard' });
  return {
    park,
    api,
    colleague,
    lose,
    setActive: (active, by = api) => by.staff.setActive({ userId, active }),
    isActive: async () => (await park.rows('users', { id: userId }))[0].active === 1,
    disablings: async () =>
      (await park.rows('auditLog', { subjectId: userId, action: '停用账号' })).length,
  };
}

test('a write that its user has undone takes effect again', async () => {
  const { lose, setActive, isActive } = await unluckyAdmin();
  await lose(() => setActive(false));
  await setActive(true);
  await lose(() => setActive(false));
  expect(await isActive()).toBe(false);
  await setActive(true);
  await setActive(false);
  expect(await isActive()).toBe(false);
});

test('so does a setting, which names no record', async () => {
  const { api, lose } = await unluckyAdmin();
  const save = (maxDays) => api.passwordPolicy.save({ maxDays });
  await lose(() => save(900));
  await save(0);
  await save(900);
  expect(await api.passwordPolicy.get()).toEqual({ maxDays: 900 });
});

test('a retry takes effect once, also after unrelated writes and further losses', async () => {
  const { api, lose, setActive, disablings } = await unluckyAdmin();
  await lose(() => setActive(false));
  await lose(() => setActive(false));
  await api.passwordPolicy.save({ maxDays: 0 });
  await lose(() => api.files.upload(new File(['说明'], '说明.txt')));
  await setActive(false);
  expect(await disablings()).toBe(1);
});

test("a retry after somebody else's change is neither done nor called a success", async () => {
  const { colleague, lose, setActive, isActive } = await unluckyAdmin();
  await lose(() => setActive(false));
  await setActive(true, colleague);
  await expect(setActive(false)).rejects.toThrow('已经生效，此后记录又有变动，本次未执行');
  expect(await isActive()).toBe(true);
  await setActive(false);
  expect(await isActive()).toBe(false);
});

test('the same write much later is told of the first one', async () => {
  const { park, lose, setActive, disablings } = await unluckyAdmin();
  await lose(() => setActive(false));
  park.passMinutes(120);
  await expect(setActive(false)).rejects.toThrow('2026-03-18 10:00 的相同操作已经生效');
  expect(await disablings()).toBe(1);
});
