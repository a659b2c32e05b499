import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from 'storybook/test';
import { COMPANIES, searchCompanies } from '../../../testing/fixtures.ts';
import { fill, shows } from '../../../testing/play.ts';
import { CompanyBoardView } from './CompanyBoardView.tsx';
import { linkTo } from './testing/linkTo.ts';

export default {
  title: '业务组件/工作台与驾驶舱/CompanyBoardView 企业总览',
  component: CompanyBoardView,
  args: {
    linkTo,
    board: {
      company: { id: 'company-0', name: COMPANIES[0] ?? '' },
      figures: [
        { label: '逾期未缴', value: '12345.60', unit: '元', tone: 'danger', link: '/myBills' },
        { label: '待整改隐患', value: '0', unit: '项' },
      ],
      panels: [
        {
          title: '待缴账单',
          link: '/myBills',
          items: [
            {
              id: 'a',
              title: '水费 A1-101',
              note: '2026-02 账期',
              tag: '345.60 元',
              tone: 'danger',
              link: '/myBills?id=a',
            },
          ],
        },
        { title: '待整改隐患', items: [] },
      ],
    },
  },
} satisfies Meta<typeof CompanyBoardView>;

type Story = StoryObj<typeof CompanyBoardView>;

export const Default: Story = { name: '默认', play: () => shows('12,345.60') };
export const Loading: Story = { name: '加载中', args: { board: undefined } };
export const Failing: Story = { name: '加载失败', args: { error: new Error('网络连接失败') } };

export const Staff: Story = {
  name: '园区人员切换企业',
  args: { chooser: { search: searchCompanies, onChoose: fn() } },
  async play({ args }) {
    await fill('企业名称', '岷澜');
    await userEvent.click(await screen.findByRole('option', { name: /岷澜/ }));
    await expect(args.chooser?.onChoose).toHaveBeenCalledWith('company-1');
    await userEvent.tab();
  },
};
