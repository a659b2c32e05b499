import { expect, onTestFinished, test, vi } from 'vitest';
import { freshPark } from '../../testing/testPark.ts';

const ID_NUMBER = '11010519491231002X';

/** A park that logs each request, and the lines that it has written. */
async function loggingPark() {
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  const park = await freshPark({ companies: 3, months: 1, env: { BIOPARK_LOG: 'info' } });
  return { park, lines: () => write.mock.calls.map(([line]) => JSON.parse(line)) };
}

test('a request is logged by its route and outcome, without what the user sent', async () => {
  const { park, lines } = await loggingPark();
  const api = await park.as('finance');
  await expect(park.as('finance', 'Wrong2026')).rejects.toThrow('账号或密码错误');
  await api.bills.water.export({ companyName: 'private' });
  await fetch(`${park.baseUrl}/private?password=Demo2026`);

  await expect.poll(lines).toContainEqual(expect.objectContaining({ status: 404 }));
  expect(lines()).toContainEqual(
    expect.objectContaining({
      level: 'info',
      time: expect.stringMatching(/^\d{4}-.*Z$/),
      method: 'POST',
      path: '/bio-loans/sys/login',
      status: 200,
      rsCode: 400,
    }),
  );
  expect(JSON.stringify(lines())).not.toMatch(
    new RegExp(`Demo2026|Wrong2026|private|${api.token}`),
  );
});

test("a fault is logged with its stack, without the secrets that it quotes, and isn't shown", async () => {
  const { park, lines } = await loggingPark();
  const api = await park.as('tenant1');
  park.services.files.put = async () => {
    const quoted = `${ID_NUMBER} ${api.token} postgres://park:Secret1@db/park`;
    throw Object.assign(new Error(quoted), { detail: 'Secret2' });
  };
  await expect(api.files.upload(new File(['a'], 'a.txt'))).rejects.toThrow(/^服务器错误$/);
  expect(lines().find(({ level }) => level === 'error').err).toEqual({
    stack: expect.stringMatching(/^Error: \*\*\* \*\*\* postgres:\/\/\*\*\*@db\/park\n +at /),
  });
});
