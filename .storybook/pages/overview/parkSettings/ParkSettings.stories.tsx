import { expect, screen, userEvent, waitFor, within } from 'storybook/test';
import { fill, gone, press, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/系统/园区设置',
  tags: ['!autodocs'],
  args: { path: '/parkSettings', account: 'admin' },
};

const menu = async () => within(await screen.findByRole('navigation', { name: '主菜单' }));
const flip = async (name: string) => userEvent.click(await screen.findByRole('switch', { name }));

export const Filled: PageStory = { name: '有数据', play: () => shows(/锦澜大道/) };

export const Empty: PageStory = {
  name: '未填联系方式',
  async play() {
    await press('编辑资料');
    const form = within(await screen.findByRole('dialog'));
    for (const label of ['地址', '联系人', '联系电话', '邮箱'])
      await userEvent.clear(await form.findByLabelText(label));
    await press('确定');
    await shows('园区资料已保存');
    await gone(/锦澜大道/);
  },
};

export const Failing: PageStory = {
  name: '保存失败',
  parameters: { failing: /park\/module/ },
  async play() {
    await flip('会议室');
    await shows('服务器错误');
    await expect(screen.getByRole('switch', { name: '会议室' })).toBeChecked();
  },
};

export const Edit: PageStory = {
  name: '编辑资料',
  async play() {
    await press('编辑资料');
    await shows(/自动调整明暗/);
  },
};

export const OwnLook: PageStory = {
  name: '改名并换成很浅的主题色',
  async play() {
    await press('编辑资料');
    await fill('园区名称', '云栖智造园');
    await fill('主题色', '#ffe600');
    await press('确定');
    await shows('园区资料已保存');
    await shows('云栖智造园', await menu());
    await expect(document.title).toBe('园区设置 - 云栖智造园服务平台');
  },
};

export const SwitchOff: PageStory = {
  name: '停用模块',
  async play() {
    await shows('项目评审', await menu());
    await flip('项目评审');
    await shows(/已停用项目评审/);
    await waitFor(async () => expect((await menu()).queryByText('项目评审')).toBeNull());
  },
};
