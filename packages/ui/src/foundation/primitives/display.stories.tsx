import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_COMPANY } from '../../testing/fixtures.ts';
import { Alert } from './Alert.tsx';
import { Descriptions } from './Descriptions.tsx';
import { Figures } from './Figures.tsx';
import { Card, Inline, Stack } from './layout.ts';
import { Progress } from './Progress.tsx';
import { Tag } from './Tag.tsx';

export default {
  title: '基础组件/信息展示',
  component: Tag,
  subcomponents: { Alert, Descriptions, Figures, Progress },
  decorators: [
    (Story) => (
      <Card>
        <Stack>
          <Story />
        </Stack>
      </Card>
    ),
  ],
} satisfies Meta<typeof Tag>;

const tones = [
  ['neutral', '草稿'],
  ['info', '审核中'],
  ['success', '已通过'],
  ['warning', '未支付'],
  ['danger', '已驳回'],
] as const;

export const Tags: StoryObj = {
  name: 'Tag 标签',
  render: () => (
    <Inline>
      {tones.map(([tone, text]) => (
        <Tag key={tone} tone={tone}>
          {text}
        </Tag>
      ))}
    </Inline>
  ),
};

export const Alerts: StoryObj = {
  name: 'Alert 提示',
  render: () => (
    <>
      {tones.map(([tone, text]) => (
        <Alert key={tone} tone={tone}>
          该记录的状态是{text}。
        </Alert>
      ))}
    </>
  ),
};

export const Fields: StoryObj = {
  name: 'Descriptions 字段',
  render: () => (
    <Descriptions
      items={[
        { label: '企业名称', value: LONG_COMPANY, wide: true },
        { label: '联系人', value: '唐子墨' },
        { label: '专利数', value: 0 },
        { label: '备注', value: null },
      ]}
    />
  ),
};

export const Numbers: StoryObj = {
  name: 'Figures 数字',
  render: () => (
    <Figures
      label="汇总"
      items={[
        { label: '应收', value: '99,999,999.99', unit: '元' },
        { label: '逾期', value: 3, unit: '笔', tone: 'danger' },
        { label: '加载中', value: undefined },
      ]}
    />
  ),
};

export const Bars: StoryObj = {
  name: 'Progress 进度',
  render: () => (
    <>
      <Progress label="上传" value={0.6} />
      <Progress label="解析" />
    </>
  ),
};
