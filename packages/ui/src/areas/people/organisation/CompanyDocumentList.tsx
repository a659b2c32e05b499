import {
  parkDate,
  type CompanyDocument,
  type CompanyDocumentQuery,
  type NewCompanyDocument,
  type Page,
} from '@biopark/domain/internal';
import { Upload } from 'lucide-react';
import { Inline } from '../../../foundation/primitives/layout.ts';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { UploadFile } from '../../../foundation/theme/environment.ts';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { oneByOne, useDeletion } from '../../../patterns/list/useDeletion.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import { RecordList } from '../../../patterns/workflow/RecordList.tsx';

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
  { id: 'uploader', sortBy: 'uploaderName', header: '上传人', cell: (row) => row.uploaderName },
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
  const { deleteStep } = useDeletion({ onDelete: oneByOne(keeping?.onDelete) });
  return (
    <RecordList
      list={list}
      label="证照资料"
      columns={withCompany ? staffColumns : ownColumns}
      filters={withCompany ? filters : undefined}
      steps={[
        {
          label: '查看',
          dialog: ({ file }, { onClose }) => (
            <FilePreview file={file} resolveFile={undefined} onClose={onClose} />
          ),
        },
        deleteStep<CompanyDocument>((row) => row.title),
      ]}
      adding={
        keeping && {
          label: '上传资料',
          icon: <Upload />,
          dialog: (onClose) => (
            <DocumentDialog upload={keeping.upload} onSave={keeping.onAdd} onClose={onClose} />
          ),
        }
      }
    />
  );
}
