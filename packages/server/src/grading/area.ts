import type { Area } from '../backend/area.ts';

export const gradingArea: Area = { handlers: [] };
