import type { Area } from '../backend/area.ts';

export const catalogueArea: Area = { handlers: [] };
