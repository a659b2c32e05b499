import type { Area } from '../backend/area.ts';

export const productsArea: Area = { handlers: [] };
