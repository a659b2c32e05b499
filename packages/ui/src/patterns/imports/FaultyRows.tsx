import type { ImportReport } from '@biopark/domain/internal';
import { Checkbox } from '../../foundation/inputs/Checkbox.tsx';
import { Spread } from '../../foundation/primitives/layout.ts';
import { useWording } from '../../foundation/theme/wording.tsx';
import { DownloadButton } from '../files/DownloadButton.tsx';
import { embeddedSheetFile } from '../files/embeddedSheetFile.ts';

interface FaultyRowsProps {
  preview: ImportReport['preview'];
  skipping: boolean;
  disabled: boolean;
  onSkippingChange(skipping: boolean): void;
}

/** The way on from faulty rows: take the others now, and mend these in a sheet of their own. */
export function FaultyRows({ preview, skipping, disabled, onSkippingChange }: FaultyRowsProps) {
  const say = useWording();
  const { faultySheet, faultyCount, rowCount } = preview;
  if (!faultySheet) return null;
  return (
    <Spread>
      {rowCount > faultyCount && (
        <Checkbox value={skipping} disabled={disabled} onValueChange={onSkippingChange}>
          {say('跳过有误的 {faulty} 行，先导入其余 {rest} 行', {
            faulty: faultyCount,
            rest: rowCount - faultyCount,
          })}
        </Checkbox>
      )}
      <DownloadButton fetchFile={async () => embeddedSheetFile(faultySheet)}>
        {faultySheet.rowCount < faultyCount
          ? say('下载前 {count} 行有误的行', { count: faultySheet.rowCount })
          : '下载有误的行'}
      </DownloadButton>
    </Spread>
  );
}
