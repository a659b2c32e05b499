import { namedRole } from '@biopark/domain/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_COMPANY } from '../../../testing/fixtures.ts';
import { shows } from '../../../testing/play.ts';
import { companyProfile } from '../companies/testing/places.ts';
import { OwnProfileView } from './OwnProfileView.tsx';

const person = {
  id: '1',
  realname: '唐子墨',
  phone: '13800000011',
  roles: [namedRole('member')],
  departmentName: null,
};

export default {
  title: '业务组件/企业与账号/OwnProfileView 我的资料',
  component: OwnProfileView,
} satisfies Meta<typeof OwnProfileView>;
type Story = StoryObj<typeof OwnProfileView>;

export const Default: Story = {
  name: '企业用户',
  args: {
    profile: {
      person,
      company: companyProfile(LONG_COMPANY),
      parkContacts: [{ duty: '企业服务专员', realname: '林晓雯', phone: '13800000002' }],
    },
  },
  play: () => shows('林晓雯 13800000002'),
};

export const Staff: Story = {
  name: '园区人员',
  args: {
    profile: {
      person: { ...person, roles: [namedRole('finance')], departmentName: '财务部' },
      company: null,
      parkContacts: [],
    },
  },
  play: () => shows('财务部'),
};
