import { csvSheetRule, uploadProblem, type ImportReport } from '@biopark/domain/internal';
import { useState } from 'react';
import { styled } from 'styled-components';
import { messageOf } from '../../foundation/feedback/failure.ts';
import { useFeedback } from '../../foundation/feedback/feedback.ts';
import { Checkbox } from '../../foundation/inputs/Checkbox.tsx';
import { Dialog } from '../../foundation/overlays/Dialog.tsx';
import { Alert } from '../../foundation/primitives/Alert.tsx';
import { Button } from '../../foundation/primitives/Button.tsx';
import { Muted, Spread, Stack } from '../../foundation/primitives/layout.ts';
import { Progress } from '../../foundation/primitives/Progress.tsx';
import { useLoad } from '../../foundation/state/useLoad.ts';
import { useWording, type Say } from '../../foundation/theme/wording.tsx';
import { DownloadButton } from '../files/DownloadButton.tsx';
import { DropZone } from '../files/DropZone.tsx';
import { FileRow } from '../files/FileRow.tsx';
import { FaultyRows } from './FaultyRows.tsx';
import { ImportPreview } from './ImportPreview.tsx';
import type { ImportSheet } from './importTypes.ts';

export interface ImportDialogProps {
  /** Such as 导入水费账单. */
  title: string;
  /** Called with `dryRun` for the preview, and again without it once the user confirms. */
  onImport: ImportSheet;
  /** Without it no template is offered. */
  onDownloadTemplate?(): Promise<File>;
  /** Takes `.csv` beside Excel's formats. @default false */
  acceptsCsv?: boolean;
  /** Called after a successful import too. */
  onClose(): void;
}

const Body = styled(Stack)`
  --zone-padding: 40px 16px;
  gap: 12px;
`;

function describeResult(
  { created, changed, unchanged, kept, tallies = [], preview }: ImportReport,
  say: Say,
): string {
  const parts = [
    say('新增 {count} 条', { count: created }),
    ...tallies.map(({ label, count }) => say('{label} {count} 条', { label: say(label), count })),
    changed > 0 && say('覆盖 {count} 条', { count: changed }),
    unchanged + kept > 0 && say('跳过 {count} 条', { count: unchanged + kept }),
    preview.faultyCount > 0 && say('有误的 {count} 行未导入', { count: preview.faultyCount }),
  ];
  return say('导入成功：{result}', { result: parts.filter(Boolean).join(say('，')) });
}

/** The one import flow: choose a sheet, see what it would do, then store all of it or none. */
export function ImportDialog({
  title,
  onImport,
  onDownloadTemplate,
  acceptsCsv = false,
  onClose,
}: ImportDialogProps) {
  const rule = acceptsCsv ? csvSheetRule() : undefined;
  const say = useWording();
  const { toast } = useFeedback();
  const [chosen, setChosen] = useState<{ turn: number; file?: File }>({ turn: 0 });
  const [done, setDone] = useState<number>();
  // The bar fills for the upload, sweeps while the sheet is parsed, and fills again for its rows.
  const progress = {
    onProgress: (sent: number) => setDone(sent < 1 ? sent : undefined),
    onWork: setDone,
  };
  const [overwrite, setOverwrite] = useState(false);
  const [allowSimilar, setAllowSimilar] = useState(false);
  const [skipFaulty, setSkipFaulty] = useState(false);
  const [committing, setCommitting] = useState(false);
  const [failure, setFailure] = useState<string>();
  const { file } = chosen;
  const preview = useLoad(
    `${chosen.turn} ${skipFaulty}`,
    async (signal) =>
      file && {
        turn: chosen.turn,
        report: await onImport(file, { dryRun: true, skipFaulty, signal, ...progress }),
      },
  );
  // The same file's last preview stays while the next loads, and with it the ticked checkbox's focus.
  const report = preview.data?.turn === chosen.turn ? preview.data.report : undefined;

  function choose(files: File[]) {
    const [first] = files;
    const problem =
      files.length > 1
        ? '一次只能导入一个文件'
        : first && uploadProblem('spreadsheet', first, rule);
    setFailure(problem ?? undefined);
    setDone(0);
    setOverwrite(false);
    setAllowSimilar(false);
    setSkipFaulty(false);
    setChosen({ turn: chosen.turn + 1, file: problem ? undefined : first });
  }

  async function commit(sheet: File) {
    setFailure(undefined);
    setDone(0);
    setCommitting(true);
    try {
      toast(
        describeResult(
          await onImport(sheet, { overwrite, skipFaulty, allowSimilar, ...progress }),
          say,
        ),
      );
      onClose();
    } catch (error) {
      setFailure(messageOf(error));
      setCommitting(false);
    }
  }

  const sound = !preview.loading && report?.errors.length === 0;
  const nothingNew = sound && report.created + report.changed === 0;
  const needsConsent = sound && report.changed > 0;
  const similar = (sound && report.similar) || 0;
  const footer = (
    <>
      <Button disabled={committing} onClick={onClose}>
        取消
      </Button>
      <Button
        variant="primary"
        busy={committing}
        disabled={
          !sound || nothingNew || (needsConsent && !overwrite) || (similar > 0 && !allowSimilar)
        }
        onClick={() => file && commit(file)}
      >
        确认导入
      </Button>
    </>
  );

  return (
    <Dialog
      title={title}
      size={report?.preview.rowCount ? 'wide' : 'medium'}
      footer={footer}
      onClose={committing ? undefined : onClose}
    >
      <Body>
        {file ? (
          <FileRow
            name={file.name}
            size={file.size}
            error={preview.error ? messageOf(preview.error) : undefined}
            status={
              preview.loading || committing ? (
                <Progress label={say('正在处理表格')} value={done} />
              ) : undefined
            }
          >
            {Boolean(preview.error) && (
              <Button variant="link" onClick={preview.reload}>
                重试
              </Button>
            )}
            <Button variant="link" disabled={committing} onClick={() => choose([])}>
              重新选择
            </Button>
          </FileRow>
        ) : (
          <>
            <DropZone kind="spreadsheet" rule={rule} maxFiles={1} onFiles={choose} />
            <Spread>
              <Muted>{say('先预览，确认后才会写入；重复导入不会产生重复记录。')}</Muted>
              {onDownloadTemplate && (
                <DownloadButton variant="link" fetchFile={onDownloadTemplate}>
                  下载模板
                </DownloadButton>
              )}
            </Spread>
          </>
        )}
        {failure && <Alert tone="danger">{failure}</Alert>}
        {nothingNew && (
          <Alert>
            {say(
              skipFaulty
                ? '无误的记录都已存在，没有需要导入的内容。'
                : '表格中的记录都已存在，没有需要导入的内容。',
            )}
          </Alert>
        )}
        {report && <ImportPreview report={report} />}
        {report && (
          <FaultyRows
            preview={report.preview}
            skipping={skipFaulty}
            disabled={committing}
            onSkippingChange={setSkipFaulty}
          />
        )}
        {needsConsent && (
          <Checkbox value={overwrite} onValueChange={setOverwrite}>
            {say('用表格内容覆盖 {count} 条有变更的记录', { count: report.changed })}
          </Checkbox>
        )}
        {similar > 0 && (
          <Checkbox value={allowSimilar} onValueChange={setAllowSimilar}>
            {say(
              '已核对 {count} 条疑似重复的记录，仍然新增（若是改正之前的导入，请先删除写错的那条）',
              { count: similar },
            )}
          </Checkbox>
        )}
      </Body>
    </Dialog>
  );
}
