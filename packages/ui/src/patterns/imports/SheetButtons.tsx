import { Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../foundation/primitives/Button.tsx';
import { onDemand } from '../../foundation/state/onDemand.tsx';
import { DownloadButton } from '../files/DownloadButton.tsx';
import type { ImportSheet } from './importTypes.ts';

const ImportDialog = onDemand(async () => (await import('./ImportDialog.tsx')).ImportDialog);

export interface SheetProps<Filters> {
  /** Without it there is no 导入. */
  onImport?: ImportSheet;
  /** Given the filters in force. Without it there is no 导出. */
  onExport?(filters: Filters): Promise<File>;
  /** Without it there is no 下载模板. */
  onDownloadTemplate?(): Promise<File>;
}

/** A list's export and import buttons, with the import's dialog. */
export function SheetButtons<Filters>({
  subject,
  filters,
  importVariant = 'primary',
  acceptsCsv,
  onImport,
  onExport,
  onDownloadTemplate,
  children,
}: SheetProps<Filters> & {
  subject: string;
  acceptsCsv?: boolean;
  filters: Filters;
  importVariant?: 'primary' | 'default';
  /** Between the two. */
  children?: ReactNode;
}) {
  const [importing, setImporting] = useState(false);
  return (
    <>
      {onExport && <DownloadButton fetchFile={() => onExport(filters)}>导出</DownloadButton>}
      {children}
      {onImport && (
        <Button variant={importVariant} icon={<Upload />} onClick={() => setImporting(true)}>
          导入
        </Button>
      )}
      {onImport && importing && (
        <ImportDialog
          title={`导入${subject}`}
          onImport={onImport}
          acceptsCsv={acceptsCsv}
          onDownloadTemplate={onDownloadTemplate}
          onClose={() => setImporting(false)}
        />
      )}
    </>
  );
}

export const sheetsOf = <Filters,>({
  onImport,
  onExport,
  onDownloadTemplate,
}: SheetProps<Filters>) => ({ onImport, onExport, onDownloadTemplate });
