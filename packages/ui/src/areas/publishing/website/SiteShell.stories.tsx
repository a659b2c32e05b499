import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from 'storybook/test';
import { press } from '../../../testing/play.ts';
import { SitePage } from './SitePage.tsx';
import { SiteShell } from './SiteShell.tsx';
import { SiteSteps } from './SiteSteps.tsx';
import { leadsTo, shellProps } from './testing/siteStory.tsx';

export default {
  title: '业务组件/园区网站/SiteShell 网站框架',
  component: SiteShell,
  subcomponents: { SitePage, SiteSteps },
  parameters: { edgeToEdge: true },
  args: {
    ...shellProps,
    children: (
      <SitePage
        title="申请入驻"
        lead="在线提交，审核进度随时可查"
        action={{ label: '填写入驻申请', path: '/settleApply' }}
        tabs={[
          { label: '申请入驻', path: '/apply', current: true },
          { label: '服务商', path: '/provider' },
        ]}
      >
        <SiteSteps
          steps={[
            { title: '注册账号', text: '用手机号注册并登录。' },
            { title: '填写申请', text: '填写企业和项目情况。' },
          ]}
        />
      </SitePage>
    ),
  },
} satisfies Meta<typeof SiteShell>;
type Story = StoryObj<typeof SiteShell>;

export const Default: Story = {
  name: '默认',
  async play() {
    await leadsTo('登录', '/login');
    await leadsTo('填写入驻申请', '/settleApply');
  },
};

export const Phone: Story = {
  name: '手机上的菜单',
  globals: { viewport: { value: 'phone' } },
  async play() {
    const menu = () => screen.queryByRole('navigation', { name: '网站导航' });
    await press('菜单');
    await expect(menu()).toBeVisible();
    await userEvent.keyboard('{Tab}{Escape}');
    await expect(menu()).toBeNull();
    await expect(screen.getByRole('button', { name: '菜单' })).toHaveFocus();
  },
};
