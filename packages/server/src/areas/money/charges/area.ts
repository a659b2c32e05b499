import type { Area } from '../../../platform/backend/area.ts';
import { meterHandlers } from './meterHandlers.ts';
import { priceHandlers } from './priceHandlers.ts';
import { readingImport } from './readingImport.ts';

export const chargesArea: Area = {
  handlers: [...priceHandlers, ...meterHandlers],
  imports: [readingImport],
};
