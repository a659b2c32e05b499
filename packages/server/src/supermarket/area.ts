import type { Area } from '../backend/area.ts';

export const supermarketArea: Area = { handlers: [] };
