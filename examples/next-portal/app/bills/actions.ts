'use server';

import type { BillQuery } from '@biopark/domain';
import { pageOf } from '../paging';
import { REGIONS } from '../park';

export interface WaterBill {
  id: string;
  companyName: string;
  period: string;
  payDate: string;
  cost: number | string;
  state: '未支付' | '已支付';
  meter: string;
}

export type WaterQuery = BillQuery & { meter?: string };

const COMPANIES = ['青禾精密', '远帆机器人', '砺石新材', '星桥光电', '知微传感', '临川储能'];

const bills = ['09', '08'].flatMap((month, age) =>
  COMPANIES.map((name, index) => {
    const cost = 1280.5 + index * 317 + age * 96;
    const bill: WaterBill = {
      id: `${month}-${index}`,
      companyName: `${name}有限公司`,
      period: `2026.${month}`,
      payDate: `2026-${month}-25`,
      // The older ledger keeps its amounts as text.
      cost: age ? cost.toFixed(2) : cost,
      state: age || index % 3 === 2 ? '已支付' : '未支付',
      meter: `W-${101 + index}`,
    };
    return { bill, region: REGIONS[index % REGIONS.length] };
  }),
);

export async function listBills(query: WaterQuery) {
  const found = bills.filter(
    ({ bill, region }) =>
      bill.companyName.includes(query.companyName ?? '') &&
      bill.meter.includes(query.meter ?? '') &&
      (!query.state || bill.state === query.state) &&
      (!query.region || region === query.region),
  );
  return pageOf(
    found.map(({ bill }) => bill),
    query,
  );
}

export async function settleBill(id: string) {
  for (const { bill } of bills) if (bill.id === id) bill.state = '已支付';
}
