import {
  ListView,
  useListController,
  useListLoader,
  type Column,
  type FilterField,
  type ListQuery,
} from '@biopark/ui';

type Query = ListQuery & { plate?: string };

const cars = [
  { id: '1', plate: '川A·12345', place: 'B1-07' },
  { id: '2', plate: '川G·67890', place: 'B2-31' },
];
const columns: Column<(typeof cars)[number]>[] = [
  { id: 'plate', header: '车牌号', cell: (car) => car.plate },
  { id: 'place', header: '车位', cell: (car) => car.place },
];
const filters: FilterField<Query>[] = [{ kind: 'text', name: 'plate', label: '车牌号' }];

async function loadCars({ plate = '' }: Query) {
  const rows = cars.filter((car) => car.plate.includes(plate));
  return { rows, total: rows.length };
}

export function Parking() {
  const list = useListController(useListLoader(loadCars));
  return <ListView list={list} label="车位" columns={columns} filters={filters} />;
}
