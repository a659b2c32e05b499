import type { ListQuery } from '@biopark/ui';

export const pageOf = <Row>(rows: Row[], { pageNum = 1, pageSize = 10 }: ListQuery) => ({
  rows: rows.slice((pageNum - 1) * pageSize, pageNum * pageSize),
  total: rows.length,
});
