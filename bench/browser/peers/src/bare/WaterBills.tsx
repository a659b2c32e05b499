// The floor: React and the browser's own controls, with no router, cache or styling library.
import { useEffect, useState } from 'react';
import { call, grouped, otherActions, PUSH_LABELS, type Bill, type BillList } from '../park.ts';
import { EditDialog } from './EditDialog.tsx';

const PAGE_SIZE = 50;

const columns: [keyof Bill, string, ((bill: Bill) => string)?][] = [
  ['companyName', '企业名称'],
  ['roomNum', '房间号'],
  ['period', '账期'],
  ['usage', '用量（吨）'],
  ['cost', '费用（元）', ({ cost }) => grouped(cost)],
  ['payDate', '缴费日期'],
  ['state', '缴费状态'],
  ['pushState', '推送状态', ({ pushState }) => PUSH_LABELS[pushState]],
];

export function WaterBills() {
  const [query, setQuery] = useState({ pageNum: 1, pageSize: PAGE_SIZE });
  const [list, setList] = useState<BillList>();
  const [selected, setSelected] = useState<string[]>([]);
  const [edited, setEdited] = useState<Bill>();
  useEffect(() => void call<BillList>('list', query).then(setList), [query]);
  const ask = (changes: object) => setQuery({ ...query, pageNum: 1, ...changes });
  const bills = list?.pageInfo.list ?? [];
  const tick = (ids: string[], on: boolean) =>
    setSelected([...selected.filter((id) => !ids.includes(id)), ...(on ? ids : [])]);
  const allIds = bills.map(({ id }) => id);

  return (
    <main>
      <form action={(form) => ask(Object.fromEntries(form))}>
        <input name="companyName" placeholder="企业名称" />
        <button>查询</button>
      </form>
      <p>
        企业数量 {list?.companyNum} 费用合计 {list?.costSum} 已选择 {selected.length} 项
      </p>
      <table>
        <thead>
          <tr>
            <th>
              <input type="checkbox" onChange={({ target }) => tick(allIds, target.checked)} />
            </th>
            <th>序号</th>
            {columns.map(([sortBy, label]) => (
              <th key={sortBy}>
                <button onClick={() => ask({ sortBy, sortOrder: 'asc' })}>{label}</button>
              </th>
            ))}
            <th>操作</th>
          </tr>
        </thead>
        <tbody>
          {bills.map((bill, place) => (
            <tr key={bill.id}>
              <td>
                <input
                  type="checkbox"
                  checked={selected.includes(bill.id)}
                  onChange={({ target }) => tick([bill.id], target.checked)}
                />
              </td>
              <td>{place + 1}</td>
              {columns.map(([name, , show]) => (
                <td key={name}>{show ? show(bill) : bill[name]}</td>
              ))}
              <td>
                <button onClick={() => setEdited(bill)}>编辑</button>
                {otherActions(bill).map((label) => (
                  <button key={label}>{label}</button>
                ))}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <footer>
        {Array.from({ length: Math.ceil((list?.pageInfo.total ?? 0) / PAGE_SIZE) }, (_, place) => (
          <button key={place} onClick={() => ask({ pageNum: place + 1 })}>
            {place + 1}
          </button>
        ))}
        <button onClick={() => ask({ pageNum: query.pageNum + 1 })}>下一页</button>
      </footer>
      {edited && (
        <EditDialog
          bill={edited}
          onClose={() => {
            setEdited(undefined);
            setQuery({ ...query });
          }}
        />
      )}
    </main>
  );
}
