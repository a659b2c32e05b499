'use client';

import {
  AuditTabs,
  LabChecklistTree,
  ReviewList,
  Stack,
  UploadSlot,
  useListController,
  useListLoader,
  type Column,
  type ReviewKind,
} from '@biopark/ui';
import { Button } from 'antd';
import { useState } from 'react';
import { resolveFile } from '../files/client';
import { Heading } from '../Heading';
import { LAB_SERVICES } from '../park';
import {
  decideRequest,
  getRequest,
  listRequests,
  type LabDraft,
  type LabQuery,
  type LabRequest,
} from './actions';
import { RequestModal } from './RequestModal';

const STAGES = [
  { code: 10, label: '待排期' },
  { code: 20, label: '已排期' },
  { code: 90, label: '已退回' },
];

const BLANK: LabDraft = { subject: '', services: {}, drawings: [] };

const servicesOf = ({ services }: LabRequest) =>
  LAB_SERVICES.flatMap(({ flags }) => Object.entries(flags))
    .filter(([flag]) => services[flag])
    .map(([, label]) => label);

const columns: Column<LabRequest>[] = [
  { id: 'subject', header: '项目', cell: (row) => row.subject },
  { id: 'services', header: '服务', cell: (row) => servicesOf(row).join('、') },
  {
    id: 'drawings',
    header: '图纸',
    cell: (row) => row.drawings.map(({ name }) => name).join('、'),
  },
  { id: 'reason', header: '退回原因', kind: 'prose', cell: (row) => row.reason },
];

const kind: ReviewKind<LabRequest, LabRequest> = {
  detailTitle: '预约详情',
  isPending: (row) => row.stage === 10,
  labelOf: (row) => row.subject,
  renderDetail: ({ services, drawings }) => (
    <Stack>
      <LabChecklistTree groups={LAB_SERVICES} value={services} readOnly />
      <UploadSlot value={drawings} resolveFile={resolveFile} readOnly />
    </Stack>
  ),
};

export function Requests() {
  const loader = useListLoader((query: LabQuery) => listRequests(query), { stage: 10 });
  const list = useListController(loader);
  const [draft, setDraft] = useState<LabDraft>();
  return (
    <>
      <Heading title="共享实验室" note="提交后两个工作日内排期">
        <Button type="primary" onClick={() => setDraft(BLANK)}>
          新建预约
        </Button>
      </Heading>
      <AuditTabs
        tabs={STAGES}
        value={list.query.stage}
        onValueChange={(stage) => list.filter({ stage })}
        data-testid="stages"
      >
        <ReviewList
          list={list}
          label="实验室预约"
          kind={kind}
          columns={columns}
          loadDetail={(id) => getRequest(id)}
          onDecide={(id, decision) => decideRequest(id, decision).then(loader.onReload)}
          adapt={{
            rowActions: ({ subject, services }, all) => [
              ...all,
              { label: '再约一次', onAction: () => setDraft({ ...BLANK, subject, services }) },
            ],
          }}
        />
      </AuditTabs>
      {draft && (
        <RequestModal draft={draft} onAdded={loader.onReload} onClose={() => setDraft(undefined)} />
      )}
    </>
  );
}
