import {
  parkDate,
  type CompanyDocument,
  type CompanyDocumentQuery,
  type NewCompanyDocument,
  type Page,
  type StoredFile,
} from '@biopark/domain';
import { Upload } from 'lucide-react';
import { useCallback, useState } from 'react';
import { useRemoval } from '../../../foundation/feedback/useRemoval.ts';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Inline } from '../../../foundation/primitives/layout.ts';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { UploadFile } from '../../../foundation/theme/environment.ts';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { ListView } from '../../../patterns/list/ListView.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';

const DocumentDialog = onDemand(async () => (await import('./dialogs.tsx')).DocumentDialog);
const FilePreview = onDemand(
  async () => (await import('../../../patterns/files/FilePreview.tsx')).FilePreview,
);

/** What a company's administrator needs to keep its documents. */
export interface CompanyDocumentKeeping {
  upload: UploadFile;
  onAdd(document: NewCompanyDocument): Promise<unknown>;
  onDelete(id: string): Promise<unknown>;
}

export interface CompanyDocumentListProps extends ListProps<
  Page<CompanyDocument>,
  CompanyDocumentQuery
> {
  /** Adds the company's column and filter, for staff. @default false */
  withCompany?: boolean;
  /** Without it the list is read-only. */
  keeping?: CompanyDocumentKeeping;
}

const expiryOf = ({ expiresOn, validity }: CompanyDocument) => (
  <Inline>
    {expiresOn ?? '长期'}
    {validity === 'expiring' && <Tag tone="warning">即将到期</Tag>}
    {validity === 'expired' && <Tag tone="danger">已过期</Tag>}
  </Inline>
);

const ownColumns: Column<CompanyDocument>[] = [
  { id: 'title', header: '资料名称', kind: 'prose', cell: (row) => row.title },
  { id: 'kind', header: '资料类型', cell: (row) => row.kind },
  { id: 'expiresOn', header: '有效期至', cell: expiryOf },
  { id: 'uploader', header: '上传人', cell: (row) => row.uploaderName },
  { id: 'createTime', header: '上传日期', cell: (row) => parkDate(row.createTime) },
];

const staffColumns: Column<CompanyDocument>[] = [
  { id: 'companyName', header: '企业名称', kind: 'prose', cell: (row) => row.companyName },
  ...ownColumns,
];

const filters: FilterField<CompanyDocumentQuery>[] = [
  { kind: 'text', name: 'companyName', label: '企业名称', clears: 'companyId' },
];

/** The licences and certificates that companies keep with the park. */
export function CompanyDocumentList(props: CompanyDocumentListProps) {
  const { withCompany = false, keeping } = props;
  const list = useListController(props);
  const remove = useRemoval(keeping?.onDelete);
  const [adding, setAdding] = useState(false);
  const [viewed, view] = useState<StoredFile>();
  const mayDelete = keeping !== undefined;
  const actions = useCallback(
    ({ id, title, file }: CompanyDocument) => (
      <>
        <Button variant="link" onClick={() => view(file)}>
          查看
        </Button>
        {mayDelete && (
          <Button variant="link" danger onClick={() => remove(id, title)}>
            删除
          </Button>
        )}
      </>
    ),
    [mayDelete, remove],
  );
  return (
    <>
      <ListView
        list={list}
        label="证照资料"
        columns={withCompany ? staffColumns : ownColumns}
        filters={withCompany ? filters : undefined}
        actions={actions}
        toolbar={
          keeping && (
            <Button variant="primary" icon={<Upload />} onClick={() => setAdding(true)}>
              上传资料
            </Button>
          )
        }
      />
      {keeping && adding && (
        <DocumentDialog
          upload={keeping.upload}
          onSave={keeping.onAdd}
          onClose={() => setAdding(false)}
        />
      )}
      {viewed && (
        <FilePreview file={viewed} resolveFile={undefined} onClose={() => view(undefined)} />
      )}
    </>
  );
}
