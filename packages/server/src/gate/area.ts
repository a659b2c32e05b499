import type { Area } from '../backend/area.ts';

export const gateArea: Area = { handlers: [] };
