import { readCall } from '../wire/call.ts';
import type { Paging, WireList } from '../wire/page.ts';

export interface Company {
  id: string;
  name: string;
}

export interface CompanyQuery extends Partial<Paging> {
  /** Any part of the name. */
  name?: string;
}

export const companyCalls = {
  list: readCall<CompanyQuery, WireList<Company>>('/company/getPageList'),
};
