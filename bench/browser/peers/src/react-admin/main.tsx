import { Admin, Resource, type DataProvider } from 'react-admin';
import { createRoot } from 'react-dom/client';
import { call, MENU, type BillList } from '../park.ts';
import { WaterBills } from './WaterBills.tsx';

const calls: Pick<DataProvider, 'getList' | 'update'> = {
  async getList(_resource, { pagination, sort, filter }) {
    const paging = { pageNum: pagination?.page, pageSize: pagination?.perPage };
    const sorting = sort?.field !== 'id' && {
      sortBy: sort?.field,
      sortOrder: sort?.order.toLowerCase(),
    };
    const { pageInfo, ...meta } = await call<BillList>('list', {
      ...filter,
      ...paging,
      ...sorting,
    });
    return { data: pageInfo.list as never[], total: pageInfo.total, meta };
  },
  update: async (_resource, { data }) => ({ data: await call('edit', data) }),
};

createRoot(document.getElementById('root') ?? document.body).render(
  <Admin disableTelemetry dataProvider={calls as DataProvider}>
    {MENU.map((label, place) => (
      <Resource key={label} name={`bills${place}`} options={{ label }} list={WaterBills} />
    ))}
  </Admin>,
);
