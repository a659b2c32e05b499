import {
  GRADING_LINES,
  gradingLineLabels,
  type GradingLine,
  type NewRubric,
  type Rubric,
} from '@biopark/domain/internal';
import { useState } from 'react';
import { styled } from 'styled-components';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Card, Inline, Muted, Spread, Stack } from '../../../foundation/primitives/layout.ts';
import { Skeleton } from '../../../foundation/primitives/Skeleton.tsx';
import { FailureView } from '../../../foundation/primitives/StateView.tsx';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { Renewable } from '../../../patterns/form/Renewable.tsx';
import { bandsInWords, RubricTable } from './RubricTable.tsx';

const RubricDialog = onDemand(async () => (await import('./RubricDialog.tsx')).RubricDialog);
const VersionsDialog = onDemand(async () => (await import('./VersionsDialog.tsx')).VersionsDialog);

export interface RubricCardsProps {
  /** The newest rubric of each line that has one. Undefined until the first answer. */
  rubrics: Rubric[] | undefined;
  /** Shown in their place, with 重试. @default none */
  error?: unknown;
  /** Asks for them again. */
  onReload?(): void;
  /** Fetches every version of a line's rubric, newest first. */
  loadVersions(query: { line: GradingLine }, options: { signal: AbortSignal }): Promise<Rubric[]>;
  /** After it the host supplies the new `rubrics`. */
  onPublish(rubric: NewRubric): Promise<unknown>;
}

const Cards = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 480px), 1fr));
  gap: 12px;
  section > div {
    gap: 12px;
  }
  h2 {
    margin: 0;
    font-size: 15px;
    font-weight: 600;
  }
`;

/** Each line's rubric as it stands, with its earlier versions and the way to publish the next. */
export function RubricCards({
  rubrics,
  error,
  onReload,
  loadVersions,
  onPublish,
}: RubricCardsProps) {
  // The rubric is kept as it was opened, so that a colleague's newer version is noticed on saving.
  const [edited, setEdited] = useState<{ line: GradingLine; base: Rubric | undefined }>();
  const [history, setHistory] = useState<GradingLine>();
  if (!rubrics)
    return <Card>{error ? <FailureView error={error} onRetry={onReload} /> : <Skeleton />}</Card>;

  return (
    <Cards>
      {GRADING_LINES.map((line) => {
        const label = gradingLineLabels[line];
        const rubric = rubrics.find((one) => one.line === line);
        return (
          <Card key={line} as="section" aria-label={label}>
            <Stack>
              <Spread>
                <Inline>
                  <h2>{label}</h2>
                  {rubric ? (
                    <Tag tone="info">第{rubric.version}版</Tag>
                  ) : (
                    <Tag tone="warning">未设置</Tag>
                  )}
                </Inline>
                <Inline>
                  {rubric && <Button onClick={() => setHistory(line)}>历史版本</Button>}
                  <Button onClick={() => setEdited({ line, base: rubric })}>
                    {rubric ? '修订' : '设置'}
                  </Button>
                </Inline>
              </Spread>
              {rubric ? (
                <>
                  <RubricTable rubric={rubric} label={`${label}的评分指标`} />
                  <Muted>{bandsInWords(rubric)}</Muted>
                </>
              ) : (
                <Muted>发布评分规则后，才能为这类申请分配专家</Muted>
              )}
            </Stack>
          </Card>
        );
      })}
      {edited && (
        <Renewable
          record={edited.base}
          from={async () =>
            (await loadVersions({ line: edited.line }, { signal: new AbortController().signal }))[0]
          }
        >
          {(base) => (
            <RubricDialog
              {...edited}
              base={base}
              onPublish={onPublish}
              onClose={() => setEdited(undefined)}
            />
          )}
        </Renewable>
      )}
      {history && (
        <VersionsDialog
          title={`${gradingLineLabels[history]}的历史版本`}
          load={(signal) => loadVersions({ line: history }, { signal })}
          onClose={() => setHistory(undefined)}
        />
      )}
    </Cards>
  );
}
