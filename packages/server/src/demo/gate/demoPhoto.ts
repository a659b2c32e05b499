import type { GateDirection } from '@biopark/domain/internal';
import { paintPng, type Rgb } from '../../platform/files/paintPng.ts';

const SIZE = 120;

/** A drawing of a lorry, facing into the park or out of it. */
export const paintLorry = (direction: GateDirection): Uint8Array =>
  paintPng(SIZE, SIZE, (column, y): Rgb => {
    const x = direction === 'in' ? column : SIZE - column;
    const within = (left: number, top: number, right: number, bottom: number) =>
      x >= left && x < right && y >= top && y < bottom;
    const fromAxle = Math.min(Math.hypot(x - 34, y - 86), Math.hypot(x - 88, y - 86));
    if (fromAxle < 9) return fromAxle < 4 ? [203, 213, 225] : [30, 41, 59];
    if (within(83, 55, 100, 67)) return [219, 234, 254];
    if (within(77, 50, 104, 84)) return direction === 'in' ? [15, 118, 110] : [29, 78, 216];
    if (Math.abs(x - 45) + Math.abs(y - 58) < 11) return [234, 88, 12];
    if (within(16, 36, 75, 84)) return [248, 250, 252];
    return y > 92 ? [100, 116, 139] : [176 + y / 3, 205 + y / 5, 226];
  });
