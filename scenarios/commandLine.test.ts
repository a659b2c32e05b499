import { expect, test } from 'vitest';
import expected from '../samples/water/expected.json';
import { biopark, sample, scratchDirectory } from './testing/program.ts';

async function seededPark() {
  const data = scratchDirectory();
  expect((await biopark(['seed', '--companies', '8', '--months', '1', '--data', data])).code).toBe(
    0,
  );
  async function importWater(file, flags = [], env = {}) {
    const { code, stdout } = await biopark(
      ['import', 'water', sample(`water/${file}`), '--json', '--data', data, ...flags],
      env,
    );
    return { code, ...JSON.parse(stdout) };
  }
  return { data, importWater };
}

test('each sample gives its expected result, in any time zone', async () => {
  const { importWater } = await seededPark();
  for (const [index, file] of expected.sameAsClean.entries()) {
    const TZ = ['Asia/Shanghai', 'America/Los_Angeles', 'UTC'][index % 3];
    expect(await importWater(file, ['--dry-run'], { TZ })).toEqual({
      ...expected.clean,
      code: 0,
      warnings: [],
      changed: 0,
      kept: 0,
    });
  }
});

test('a bad or missing file exits 1 and stores nothing; a good one is stored once', async () => {
  const { importWater } = await seededPark();
  expect(await importWater('bad-rows.xlsx')).toMatchObject({
    code: 1,
    created: 0,
    ...expected['bad-rows.xlsx'],
  });
  expect(await importWater('missing.xlsx')).toMatchObject({
    code: 1,
    rows: [],
    errors: [{ message: expect.stringContaining('无法读取文件') }],
  });
  expect(await importWater('clean.xlsx')).toMatchObject({ code: 0, created: 8, unchanged: 0 });
  expect(await importWater('legacy.xls')).toMatchObject({ code: 0, created: 0, unchanged: 8 });
});

test('with --skip-faulty the sound rows are stored, and the rest follow once mended', async () => {
  const { importWater } = await seededPark();
  expect(await importWater('bad-rows.xlsx', ['--skip-faulty'])).toMatchObject({
    code: 0,
    created: 5,
    warnings: expected['bad-rows.xlsx'].errors,
  });
  expect(await importWater('clean.xlsx')).toMatchObject({ code: 0, created: 3, unchanged: 5 });
});

test('seed refuses a park with data, and code issues a code for a known account alone', async () => {
  const { data } = await seededPark();
  expect(await biopark(['seed', '--data', data])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('园区已有数据'),
  });
  expect((await biopark(['code', 'newtenant', '--data', data])).stdout).toMatch(
    /一次性验证码：\d{6}/,
  );
  expect(await biopark(['code', 'nobody', '--data', data])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('不存在'),
  });
});
