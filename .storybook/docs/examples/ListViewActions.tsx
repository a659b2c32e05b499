import { Button, ListView, useFeedback, useListController, type Column } from '@biopark/ui';

const rows = [
  { id: '1', plate: '川A·12345' },
  { id: '2', plate: '川G·67890' },
];
type Car = (typeof rows)[number];
const columns: Column<Car>[] = [{ id: 'plate', header: '车牌号', cell: (car) => car.plate }];
const selectable = { labelOf: (car: Car) => car.plate };

export function Renewals() {
  const { toast } = useFeedback();
  const list = useListController({ page: { rows, total: rows.length } });
  return (
    <ListView
      list={list}
      label="月租车辆"
      columns={columns}
      selectable={selectable}
      toolbar={
        <Button onClick={() => toast(`已续期 ${list.selection.length} 辆`)}>批量续期</Button>
      }
      rowActions={(car) => [{ label: '续期', onAction: () => toast(`${car.plate} 已续期`) }]}
      data-testid="renewals"
    />
  );
}
