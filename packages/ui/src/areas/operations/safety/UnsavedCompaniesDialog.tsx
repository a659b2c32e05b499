import type { FaultySheet, UnsavedCompany } from '@biopark/domain/internal';
import { Dialog } from '../../../foundation/overlays/Dialog.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Stack } from '../../../foundation/primitives/layout.ts';
import { DownloadButton } from '../../../patterns/files/DownloadButton.tsx';
import { embeddedSheetFile } from '../../../patterns/files/embeddedSheetFile.ts';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { PlainTable } from '../../../patterns/list/PlainTable.tsx';

interface UnsavedCompaniesDialogProps {
  companies: UnsavedCompany[];
  sheet?: FaultySheet;
  onClose(): void;
}

const columns: Column<UnsavedCompany & { id: string }>[] = [
  { id: 'companyName', header: '企业名称', kind: 'prose', cell: (row) => row.companyName },
  { id: 'contactName', header: '联系人', cell: (row) => row.contactName },
  { id: 'contactTel', header: '联系电话', cell: (row) => row.contactTel },
];

export const UnsavedCompaniesDialog = ({
  companies,
  sheet,
  onClose,
}: UnsavedCompaniesDialogProps) => (
  <Dialog
    title="导入未成功，请联系服务企业添加人员账号"
    size="large"
    onClose={onClose}
    footer={
      <>
        {sheet && (
          <DownloadButton fetchFile={async () => embeddedSheetFile(sheet)}>
            下载未导入的行
          </DownloadButton>
        )}
        <Button variant="primary" onClick={onClose}>
          知道了
        </Button>
      </>
    }
  >
    <Stack>
      <Alert tone="warning">
        以下企业未在园区登记，它们的记录没有保存。登记企业或改正名称后再导入一次即可，已导入的记录不会重复。
      </Alert>
      <PlainTable
        label="未保存的企业"
        columns={columns}
        rows={companies.map((company) => ({ ...company, id: company.companyName }))}
      />
    </Stack>
  </Dialog>
);
