import { screen, userEvent, within } from 'storybook/test';
import { dialog, fill, press } from '../../../../testing/play.ts';

/** Asks a demo park for a code, and types the one that it shows. */
export async function copyTextedCode() {
  await press('发送验证码');
  const message = await screen.findByText(/演示短信/);
  await fill('短信验证码', /\d{6}/.exec(message.textContent)?.[0] ?? '');
}

export async function fillNewPassword(label: string) {
  await fill(label, 'Fresh2026');
  await fill('确认密码', 'Fresh2026');
}

export async function chooseCompany(text: string) {
  await userEvent.type(await screen.findByRole('combobox', { name: '所在企业' }), text);
  await userEvent.click(await screen.findByRole('option', { name: new RegExp(text) }));
}

export async function fillNewUser(phone: string, { withPassword = true } = {}) {
  await press('新增用户');
  await fill('用户名称', '许诺', await dialog('新增用户'));
  await fill('手机号', phone, await dialog('新增用户'));
  if (withPassword) await fill('初始密码', 'Fresh2026');
}

/** The table row that holds a text. */
export const rowWith = async (text: string) =>
  within(await screen.findByRole('row', { name: new RegExp(text) }));
