import { decode, encode } from 'fast-png';
import { expect, test } from 'vitest';
import { parkProfileOf } from '../../../platform/backend/parkProfile.ts';
import { paintPng } from '../../../platform/files/paintPng.ts';
import { freshPark, sharedPark } from '../../../testing/testPark.ts';

const shared = sharedPark();
const profileOf = async (park) => (await park.client().accounts.parkInfo()).profile;
const urlOf = (bytes, type = 'png') =>
  `data:image/${type};base64,${Buffer.from(bytes).toString('base64')}`;
const bytesOf = (url) => Buffer.from(url.split(',')[1], 'base64');
const png = (width = 8, height = 4) => paintPng(width, height, () => [200, 30, 40]);

test('a park has the default name until it saves its own, which visitors then see', async () => {
  const park = await freshPark();
  await park.store.write((db) => db.deleteFrom('parkProfile').execute());
  const { parkSettings } = await park.as('admin');
  await parkSettings.setLogo({ logo: urlOf(png()) });
  expect(await park.store.read(parkProfileOf)).toMatchObject({
    name: '生物医药园区',
    named: false,
    shades: null,
    version: 1,
  });

  await parkSettings.saveProfile({
    name: ' 云栖\n智造园 ',
    accent: '1C59B4',
    phone: '４００-８２０-8820',
    version: 1,
  });
  expect(await profileOf(park)).toMatchObject({
    name: '云栖 智造园',
    named: true,
    accent: '#1c59b4',
    shades: { light: { accent: '#1c59b4' } },
    phone: '400-820-8820',
    address: null,
    logo: expect.any(String),
  });

  await expect(parkSettings.saveProfile({ name: '别的园', version: 1 })).rejects.toThrow(
    '已被他人修改',
  );
  await parkSettings.saveProfile({ name: '云栖智造园', accent: '', phone: null, version: 2 });
  await parkSettings.setLogo({ logo: null });
  expect(await profileOf(park)).toMatchObject({
    accent: null,
    shades: null,
    phone: null,
    logo: null,
  });
});

test.each([
  [{ name: ' \u200b' }, '请输入园区名称'],
  [{ name: '园'.repeat(31) }, '不能超过30个字'],
  [{ accent: '#123456;color:red' }, '六位色值'],
  [{ phone: '找老王' }, '正确的联系电话'],
  [{ email: 'a@b' }, '正确的邮箱'],
])('%j is refused', async (fields, message) => {
  const { parkSettings } = await shared.as('admin');
  await expect(parkSettings.saveProfile({ name: '园', version: 1, ...fields })).rejects.toThrow(
    message,
  );
  expect((await profileOf(shared)).name).toBe('锦澜生物医药园');
});

test('a logo keeps its pixels and nothing else', async () => {
  const park = await freshPark();
  const { parkSettings } = await park.as('admin');
  const pixels = {
    width: 2,
    height: 1,
    channels: 4,
    data: Uint8Array.of(1, 2, 3, 0, 4, 5, 6, 255),
  };
  const noted = encode({ ...pixels, text: { Comment: 'private' } });
  await parkSettings.setLogo({ logo: urlOf(Buffer.concat([noted, Buffer.from('<html>')])) });
  const served = bytesOf((await profileOf(park)).logo);
  expect(decode(served)).toMatchObject(pixels);
  expect(served.toString('latin1')).not.toMatch(/private|<html>/);

  await parkSettings.setLogo({
    logo: urlOf(
      encode({
        width: 2,
        height: 1,
        channels: 1,
        data: Uint8Array.of(1, 0),
        palette: [
          [1, 2, 3],
          [4, 5, 6],
        ],
      }),
    ),
  });
  expect([...decode(bytesOf((await profileOf(park)).logo)).data]).toEqual([4, 5, 6, 1, 2, 3]);
});

test.each([
  ['an SVG', urlOf('<svg xmlns="http://www.w3.org/2000/svg"/>', 'svg+xml'), 'PNG 图片'],
  ['text named as a PNG', urlOf('<html>'.repeat(20)), 'PNG 图片'],
  ['a cut file', urlOf(png().subarray(0, 45)), 'PNG 图片'],
  ['too many pixels', urlOf(png(385, 10)), '384 × 128'],
  ['too many bytes', urlOf(Buffer.alloc(50_000)), '48 KB'],
  ['nothing', undefined, '请选择标志图片'],
])('%s is no logo', async (_name, logo, message) => {
  await expect((await shared.as('admin')).parkSettings.setLogo({ logo })).rejects.toThrow(message);
  expect((await profileOf(shared)).logo).toBeNull();
});
