import { encode } from 'fast-png';

export type Rgb = readonly [number, number, number];

export function paintPng(
  width: number,
  height: number,
  colourAt: (x: number, y: number) => Rgb,
): Uint8Array {
  const data = new Uint8Array(width * height * 3);
  for (let pixel = 0; pixel < width * height; pixel++)
    data.set(colourAt(pixel % width, Math.floor(pixel / width)), pixel * 3);
  return encode({ width, height, data, channels: 3 });
}
