import type { Area } from '../../../platform/backend/area.ts';
import { bankHandlers } from './bankHandlers.ts';
import { browseHandlers } from './browseHandlers.ts';
import { productCategoryHandlers } from './categoryHandlers.ts';
import { productHandlers } from './productHandlers.ts';

export const productsArea: Area = {
  module: 'loans',
  handlers: [...browseHandlers, ...productHandlers, ...bankHandlers, ...productCategoryHandlers],
};
