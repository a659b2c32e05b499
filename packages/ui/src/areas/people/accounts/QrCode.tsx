import { useMemo } from 'react';
import { encode } from 'uqr';
import { scanColours } from '../../../foundation/theme/tokens.ts';

/** Black on white in either theme, with the quiet border that scanners need. */
export function QrCode({ text, label, size }: { text: string; label: string; size: number }) {
  const { side, path } = useMemo(() => {
    const { size: modules, data } = encode(text, { ecc: 'M', border: 4 });
    const squares = data.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
    );
    return { side: modules, path: squares.join('') };
  }, [text]);
  return (
    <svg
      role="img"
      aria-label={label}
      width={size}
      height={size}
      viewBox={`0 0 ${side} ${side}`}
      shapeRendering="crispEdges"
    >
      <rect width={side} height={side} fill={scanColours.paper} />
      <path d={path} fill={scanColours.ink} />
    </svg>
  );
}
