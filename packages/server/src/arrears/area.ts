import type { Area } from '../backend/area.ts';

export const arrearsArea: Area = { handlers: [] };
