import type { Meta, StoryObj } from '@storybook/react-vite';
import { Building2, Droplets, LayoutDashboard } from 'lucide-react';
import { expect, fireEvent, fn, screen, userEvent } from 'storybook/test';
import { QueueCards } from '../../areas/overview/workbench/QueueCards.tsx';
import { dialogsClosed, fill, press } from '../../testing/play.ts';
import { framed } from '../../testing/storyParameters.ts';
import { AppShell } from './AppShell.tsx';
import { Screen } from './Screen.tsx';

const openWater = fn();
const logout = fn();
const home = {
  id: 'home',
  label: '工作台',
  icon: <LayoutDashboard />,
  to: { href: '#home', onOpen: fn() },
};
const review = {
  id: 'review',
  label: '入驻审核',
  icon: <Building2 />,
  count: 13,
  to: { href: '#review', onOpen: fn() },
};
const water = {
  id: 'water',
  label: '水费账单',
  icon: <Droplets />,
  count: 1200,
  to: { href: '#water', onOpen: openWater },
};

const meta = {
  title: '通用模式/AppShell 应用框架',
  component: AppShell,
  subcomponents: { Screen, QueueCards },
  parameters: { edgeToEdge: true, ...framed(420) },
  args: {
    brand: '生物医药园区',
    menu: [
      { entries: [home] },
      { label: '审核管理', entries: [review] },
      { label: '账单管理', entries: [water] },
    ],
    activeId: 'home',
    breadcrumb: ['工作台'],
    openPages: [home, { ...water, onClose: fn() }],
    account: { name: '陈思颖', detail: '园区财务', actions: [{ label: '退出登录', run: logout }] },
    children: (
      <Screen title="工作台" description="等待您处理的事项">
        <QueueCards queues={[review, water]} />
      </Screen>
    ),
  },
} satisfies Meta<typeof AppShell>;
export default meta;
type Story = StoryObj<typeof AppShell>;

export const Default: Story = { name: '默认' };

export const Collapsed: Story = { name: '收起菜单', args: { collapsed: true, banner: '演示环境' } };

export const Search: Story = {
  name: '搜索页面',
  async play() {
    await userEvent.keyboard('{Control>}k{/Control}');
    await fill('页面名称', '水');
    // Enter in the box is the next story's: after userEvent's typing it nests `act`, and React warns.
    await userEvent.keyboard('{ArrowDown}{Enter}');
    await dialogsClosed();
    await expect(openWater).toHaveBeenCalledOnce();
  },
};

const openCompany = fn();

export const RecordSearch: Story = {
  name: '搜索记录，输入法选字不触发',
  args: {
    searchRecords: fn(async (text: string) => [
      { id: 'a', label: `${text}生物`, note: '企业', to: { href: '#a', onOpen: openCompany } },
    ]),
  },
  async play({ args }) {
    await press(/全局搜索/);
    const box = await screen.findByLabelText('关键字');
    await fireEvent.compositionStart(box);
    await fireEvent.change(box, { target: { value: 'benxin' } });
    await fireEvent.keyDown(box, { key: 'Enter', keyCode: 229 });
    await fireEvent.change(box, { target: { value: '犇鑫' } });
    await fireEvent.compositionEnd(box);
    await screen.findByRole('link', { name: /犇鑫生物/ });
    await expect(args.searchRecords).toHaveBeenCalledOnce();
    await userEvent.keyboard('{Enter}');
    await dialogsClosed();
    await expect(openCompany).toHaveBeenCalledOnce();
  },
};

export const AccountMenu: Story = {
  name: '账号菜单',
  async play() {
    await press(/我的账号/);
    await userEvent.click(await screen.findByRole('menuitem', { name: '退出登录' }));
    await expect(logout).toHaveBeenCalledOnce();
  },
};
