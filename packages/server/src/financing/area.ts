import type { Area } from '../backend/area.ts';

export const financingArea: Area = { handlers: [] };
