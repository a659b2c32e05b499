import type { InputOf } from '../../../core/validation/inputOf.ts';
import {
  batchCall,
  downloadCall,
  importCall,
  listCall,
  writeCall,
} from '../../../core/wire/call.ts';
import type { MeterMonth, Price, ReadingTotals } from './charge.ts';
import type {
  meterMonthSchema,
  meterQuerySchema,
  meterSchema,
  priceQuerySchema,
  priceSchema,
  readingSchema,
} from './schemas.ts';

export interface PriceQuery extends InputOf<typeof priceQuerySchema> {}
export interface PriceInput extends InputOf<typeof priceSchema> {}
export interface PriceEdit extends PriceInput {
  id: string;
  version: number;
}

export interface MeterQuery extends InputOf<typeof meterQuerySchema> {}
export interface MeterInput extends InputOf<typeof meterSchema> {}
export interface MeterEdit extends MeterInput {
  id: string;
  version: number;
}
export interface MeterMonthKey extends InputOf<typeof meterMonthSchema> {}
export interface ReadingInput extends InputOf<typeof readingSchema> {}

export const priceCalls = {
  list: listCall<PriceQuery, Price>('/prices/list'),
  add: writeCall<PriceInput, { id: string }>('/prices/add'),
  edit: writeCall<PriceEdit>('/prices/edit'),
  delete: batchCall('/prices/delete'),
};

export const meterCalls = {
  list: listCall<MeterQuery, MeterMonth, { summary: ReadingTotals }>('/meters/list'),
  add: writeCall<MeterInput, { id: string }>('/meters/add'),
  edit: writeCall<MeterEdit>('/meters/edit'),
  delete: batchCall('/meters/delete'),
  /** Records or corrects a month's reading. The bills that were worked out from it follow. */
  read: writeCall<ReadingInput>('/meters/read'),
  clear: writeCall<MeterMonthKey>('/meters/clearReading'),
  /** Lets a month whose bill was deleted be billed again. */
  rebill: writeCall<MeterMonthKey>('/meters/rebill'),
  /** The reading sheet of a month, `yyyy.MM`. */
  sheet: downloadCall<{ month?: string }>('/meters/sheet'),
  import: importCall('/meters/import'),
};
