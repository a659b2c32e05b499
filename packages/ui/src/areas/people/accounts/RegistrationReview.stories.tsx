import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { pageOf } from '../../../testing/fixtures.ts';
import { answer, press } from '../../../testing/play.ts';
import { RegistrationReview } from './RegistrationReview.tsx';
import { registration } from './testing/fixtures.ts';

export default {
  title: '业务组件/企业与账号/RegistrationReview 注册审核',
  component: RegistrationReview,
  args: {
    page: pageOf([registration]),
    pendingCount: 1,
    loadDetail: async () => ({ ...registration, warnings: ['申请人已加入企业'], timeline: [] }),
    onDecide: fn(),
  },
} satisfies Meta<typeof RegistrationReview>;

export const Default: StoryObj<typeof RegistrationReview> = {
  name: '通过前提示风险',
  async play() {
    await press('通过');
    await answer('申请人已加入企业', '取消');
  },
};
