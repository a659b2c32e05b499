import { Upload } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { DownloadButton } from '../../../patterns/files/DownloadButton.tsx';
import type { ImportSheet } from '../../../patterns/imports/importTypes.ts';

const ImportDialog = onDemand(
  async () => (await import('../../../patterns/imports/ImportDialog.tsx')).ImportDialog,
);

export interface ReadingSheetButtonsProps {
  /** `yyyy.MM`. @default the month that is being read */
  month?: string;
  /** Fetches the month's sheet, filled with every meter and its last reading. */
  onDownloadSheet(query: { month?: string }): Promise<File>;
  /** Called with `dryRun` for the preview, and again without it once the user confirms. */
  onImportSheet: ImportSheet;
  /** @default 'default' */
  importVariant?: 'primary' | 'default';
}

/** 下载抄表单 and 导入抄表单, with the import's dialog. */
export function ReadingSheetButtons({
  month,
  onDownloadSheet,
  onImportSheet,
  importVariant = 'default',
}: ReadingSheetButtonsProps) {
  const [importing, setImporting] = useState(false);
  const download = () => onDownloadSheet({ month });
  return (
    <>
      <DownloadButton fetchFile={download}>下载抄表单</DownloadButton>
      <Button variant={importVariant} icon={<Upload />} onClick={() => setImporting(true)}>
        导入抄表单
      </Button>
      {importing && (
        <ImportDialog
          title="导入抄表单"
          onImport={onImportSheet}
          onDownloadTemplate={download}
          onClose={() => setImporting(false)}
        />
      )}
    </>
  );
}
