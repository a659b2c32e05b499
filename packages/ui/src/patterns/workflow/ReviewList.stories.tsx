import type { Decision } from '@biopark/domain/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { COMPANIES, pageOf } from '../../testing/fixtures.ts';
import { expectNoChinese, inLatin, latin } from '../../testing/latin.tsx';
import {
  answer,
  dialog,
  dialogsClosed,
  fill,
  press,
  row,
  shows,
  tick,
} from '../../testing/play.ts';
import type { Column } from '../list/listTypes.ts';
import { useListController } from '../list/useListController.ts';
import { AuditTabs } from './AuditTabs.tsx';
import { ReviewList, type ReviewKind } from './ReviewList.tsx';
import { ReviewStateTag } from './ReviewStateTag.tsx';

const permits = COMPANIES.map((name, place) => ({ id: name, name, pending: place < 3 }));
type Permit = (typeof permits)[number];

const columns: Column<Permit>[] = [
  { id: 'name', header: '企业名称', cell: ({ name }) => name },
  {
    id: 'state',
    header: '状态',
    cell: ({ pending }) => <ReviewStateTag state={pending ? 0 : 1} />,
  },
];

const kind: ReviewKind<Permit, Permit> = {
  detailTitle: '车位申请',
  isPending: ({ pending }) => pending,
  labelOf: ({ name }) => name,
  renderDetail: ({ name }) => `${name}申请一个固定车位。`,
};

function ParkingPermits({ onDecide }: { onDecide(id: string, decision: Decision): Promise<void> }) {
  return (
    <ReviewList
      list={useListController({ page: pageOf(permits) })}
      label="车位申请"
      columns={columns}
      kind={kind}
      loadDetail={async (id) => ({ id, name: id, pending: true })}
      onDecide={onDecide}
    />
  );
}

const meta = {
  title: '通用模式/ReviewList 审核流程',
  component: ParkingPermits,
  subcomponents: { ReviewList },
  args: { onDecide: fn(async () => undefined) },
} satisfies Meta<typeof ParkingPermits>;
export default meta;

export const Default: StoryObj<typeof meta> = {
  name: '通过与驳回',
  async play({ args }) {
    await press('通过', await row(1));
    await answer('成都犇鑫');
    await shows('审批成功');
    await press('驳回', await row(2));
    await fill('驳回原因', '车位已满');
    await press('确定');
    await waitFor(() => expect(args.onDecide).toHaveBeenCalledTimes(2));
  },
};

const foreign = ['Acme', 'Borealis'].map((name) => ({ id: name, name, pending: true }));

function ForeignPermits() {
  return (
    <AuditTabs>
      <ReviewList
        list={useListController({ page: pageOf(foreign) })}
        label="Permits"
        columns={columns}
        kind={{
          ...kind,
          detailTitle: 'Permit',
          renderDetail: ({ name }) => name,
          warningsOf: () => ['Full'],
        }}
        loadDetail={async (id) => ({ id, name: id, pending: true })}
        onDecide={async () => undefined}
      />
    </AuditTabs>
  );
}

export const Reworded: StoryObj<typeof meta> = {
  name: '替换全部文字',
  decorators: [inLatin],
  render: () => <ForeignPermits />,
  async play() {
    await tick(latin('选择本页全部'));
    await press(latin('批量{verb}').replace('{verb}', latin('通过')));
    await screen.findByRole('alertdialog');
    await expectNoChinese();
    await press(latin('确定'));
    await shows(latin('知道了'));
    await expectNoChinese();
    await press(latin('知道了'));
    await dialogsClosed();
    await press(latin('详情'), await row(1));
    await press(latin('驳回'), await dialog('Permit'));
    await press(latin('确定'));
    await shows(latin('请输入驳回原因'));
    await expectNoChinese();
  },
};
