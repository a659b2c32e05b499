import { parkDate, type CalendarDate, type GateHistoryExport } from '@biopark/domain/internal';
import { gateHistoryExportSchema } from '@biopark/domain/internal/schemas';
import { styled } from 'styled-components';
import { DateInput } from '../../../foundation/inputs/DateInput.tsx';
import { Popover, type Anchored } from '../../../foundation/overlays/Popover.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { useEnvironment } from '../../../foundation/theme/environment.ts';
import { saveFile } from '../../../patterns/files/saveFile.ts';
import { Field } from '../../../patterns/form/Field.tsx';
import { Form } from '../../../patterns/form/Form.tsx';
import { useSubmission } from '../../../patterns/form/useSubmission.ts';

interface HistoryExportPanelProps extends Anchored {
  /** The day that the list is filtered by, if any. */
  day: CalendarDate | undefined;
  onExport(days: Pick<GateHistoryExport, 'startDate' | 'endDate'>): Promise<File>;
}

const daysSchema = gateHistoryExportSchema.pick(['startDate', 'endDate']);

const Panel = styled.div`
  width: min(320px, 76vw);
  padding: 16px;
`;

export function HistoryExportPanel({
  anchor,
  day = '',
  onExport,
  onClose,
}: HistoryExportPanelProps) {
  const today = parkDate(useEnvironment().now());
  const submission = useSubmission({
    schema: daysSchema,
    initial: { startDate: day, endDate: day },
    async onSubmit(days) {
      const file = await onExport(days);
      saveFile(file, file.name);
      onClose();
    },
  });
  return (
    <Popover anchor={anchor} label="导出核验记录" onClose={onClose}>
      <Panel>
        <Form submission={submission}>
          <Field name="startDate" label="开始日期" required half input={DateInput} max={today} />
          <Field name="endDate" label="结束日期" required half input={DateInput} max={today} />
          <Button variant="primary" type="submit" busy={submission.busy}>
            确定导出
          </Button>
        </Form>
      </Panel>
    </Popover>
  );
}
