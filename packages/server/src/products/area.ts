import type { Area } from '../backend/area.ts';
import { browseHandlers } from './browseHandlers.ts';
import { seedProducts } from './seed.ts';

export const productsArea: Area = { handlers: [...browseHandlers], seed: seedProducts };
