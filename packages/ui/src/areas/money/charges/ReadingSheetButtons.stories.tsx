import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { dialog, press } from '../../../testing/play.ts';
import { ReadingSheetButtons } from './ReadingSheetButtons.tsx';
import { readingSheet } from './testing/chargeFixtures.ts';

const meta = {
  title: '业务组件/账单与合同/ReadingSheetButtons 抄表单',
  component: ReadingSheetButtons,
  args: { month: '2026.03', onDownloadSheet: readingSheet, onImportSheet: fn() },
} satisfies Meta<typeof ReadingSheetButtons>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = { name: '默认' };

export const Importing: Story = {
  name: '导入',
  async play() {
    await press('导入抄表单');
    await dialog('导入抄表单');
  },
};
