import {
  passTypes,
  type GateHistoryExport,
  type GateHistoryQuery,
  type GateRecord,
  type Page,
} from '@biopark/domain/internal';
import { Download } from 'lucide-react';
import { useMemo } from 'react';
import { usePopup } from '../../../foundation/overlays/usePopup.ts';
import { Button } from '../../../foundation/primitives/Button.tsx';
import type { Destination } from '../../../foundation/primitives/Link.tsx';
import { TabStrip } from '../../../foundation/primitives/TabStrip.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { ListProps } from '../../../patterns/list/listTypes.ts';
import { ListView } from '../../../patterns/list/ListView.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import { historyColumns } from './historyColumns.tsx';
import { passTypeTabs } from './passParts.tsx';

const HistoryExportPanel = onDemand(
  async () => (await import('./HistoryExportPanel.tsx')).HistoryExportPanel,
);

export interface GateHistoryProps extends ListProps<Page<GateRecord>, GateHistoryQuery> {
  /** Given the chosen days and the other filters in force. Without it there is no 导出. */
  onExport?(filters: GateHistoryExport): Promise<File>;
  /** Where a record's pass is shown. @default its number is no link */
  passOf?(id: string): Destination;
}

const filters: FilterField<GateHistoryQuery>[] = [
  { kind: 'text', name: 'keyword', label: '车牌/证号/姓名' },
  { kind: 'text', name: 'verifyName', label: '核验人' },
  { kind: 'date', name: 'verifyDate', label: '核验日期' },
  { kind: 'text', name: 'companyName', label: '企业名称' },
];

/** What has been through the gate, with the guards' photos: a tab for each kind of pass. */
export function GateHistory(props: GateHistoryProps) {
  const { onExport, passOf } = props;
  const list = useListController(props);
  const exporting = usePopup('dialog');
  const { formType = 'wf', keyword, verifyName, verifyDate, companyName } = list.query;
  const columns = useMemo(() => historyColumns(formType, passOf), [formType, passOf]);
  return (
    <TabStrip
      label="通行类型"
      tabs={passTypeTabs}
      value={formType}
      onValueChange={(next) => list.filter({ formType: next })}
    >
      <ListView
        list={list}
        label={`${passTypes[formType].label}核验记录`}
        columns={columns}
        filters={filters}
        toolbar={
          onExport && (
            <Button icon={<Download />} {...exporting.trigger}>
              导出
            </Button>
          )
        }
      />
      {onExport && exporting.popup && (
        <HistoryExportPanel
          {...exporting.popup}
          day={verifyDate}
          onExport={(days) => onExport({ ...days, formType, keyword, verifyName, companyName })}
        />
      )}
    </TabStrip>
  );
}
