import type { ReactNode } from 'react';

const times = (count: number, draw: (index: number) => ReactNode) =>
  Array.from({ length: count }, (_, index) => <g key={index}>{draw(index)}</g>);

/** Rounded, so that a server and a browser draw the same. */
const round = (value: number) => Math.round(value * 100) / 100;

const helix = () => (
  <g transform="rotate(-28 200 130)">
    {times(34, (step) => {
      const [x, turn] = [step * 15 - 48, step * 0.33];
      const [rise, depth] = [round(Math.sin(turn) * 56), Math.cos(turn)];
      return (
        <>
          <path d={`M${x} ${130 - rise}V${130 + rise}`} opacity="0.35" />
          {[1, -1].map((side) => (
            <circle
              key={side}
              cx={x}
              cy={130 + side * rise}
              r={round(4.4 + side * depth * 2)}
              opacity={round(0.65 + side * depth * 0.35)}
              fill="currentColor"
              stroke="none"
            />
          ))}
        </>
      );
    })}
  </g>
);

/** Rings as column and row of a honeycomb. */
const RINGS = [
  [1, 2],
  [2, 2],
  [2, 1],
  [3, 1],
  [4, 2],
  [4, 3],
  [4, 0],
  [0, 3],
  [5, 0],
] as const;

const molecule = () =>
  RINGS.map(([column, row], index) => (
    <g key={index} transform={`translate(${40 + column * 62 + (row % 2) * 31} ${46 + row * 54})`}>
      <path
        d="M0-36 31-18v36L0 36l-31-18v-36z"
        fill="currentColor"
        fillOpacity={(index % 3) * 0.09}
        opacity="0.8"
      />
      {index % 2 === 0 && <circle r="19" opacity="0.5" />}
      <circle cy="-36" r="4" fill="currentColor" />
      <circle cx="31" cy="18" r="2.5" fill="currentColor" />
    </g>
  ));

const CELLS = [
  [205, 128, 62],
  [96, 78, 38],
  [312, 70, 32],
  [104, 188, 28],
  [318, 182, 44],
  [28, 140, 16],
  [236, 30, 14],
  [196, 232, 20],
] as const;

const cells = () =>
  CELLS.map(([x, y, r]) => (
    <g key={x} transform={`translate(${x} ${y}) rotate(${x + y}) scale(${r / 40})`}>
      <circle r="40" fill="currentColor" fillOpacity="0.12" opacity="0.9" />
      <circle r="35" strokeDasharray="1 5" opacity="0.7" />
      <g fill="currentColor" stroke="none">
        <circle cx="7" cy="-4" r="12" opacity="0.75" />
        <ellipse cx="-17" cy="12" rx="6" ry="3" opacity="0.5" />
        <circle cx="4" cy="22" r="2.5" opacity="0.5" />
      </g>
    </g>
  ));

const wellPlate = () => (
  <g transform="rotate(-14 200 130)">
    {times(96, (well) => {
      const [column, row] = [well % 12, Math.floor(well / 12)];
      const strength = Math.max(0, 1 - Math.hypot(column - 6.5, (row - 3.5) * 1.3) / 5.5);
      return (
        <circle
          cx={2 + column * 36}
          cy={4 + row * 36}
          r="12"
          fill="currentColor"
          fillOpacity={round(strength * (well % 5 === 0 ? 0.3 : 1))}
          strokeOpacity="0.4"
        />
      );
    })}
  </g>
);

const peak = (x: number, centre: number, width: number) => Math.exp(-(((x - centre) / width) ** 2));

const chromatogram = () =>
  times(6, (run) => {
    const points = Array.from({ length: 101 }, (_, step) => {
      const x = step * 4;
      const shifted = x - run * 9;
      const height =
        48 * peak(shifted, 80, 14) + 104 * peak(shifted, 170, 17) + 62 * peak(shifted, 270, 20);
      return `${x} ${round(214 - run * 11 - height)}`;
    });
    return (
      <path d={`M${points.join('L')}`} strokeWidth={run ? 1.2 : 2.4} opacity={1 - run * 0.15} />
    );
  });

const MOTIFS = [helix, cells, molecule, wellPlate, chromatogram];

/** A line drawing from the laboratory, in the text's colour. Any whole number picks one. */
export const Motif = ({ index }: { index: number }) => (
  <svg
    data-motif
    viewBox="0 0 400 260"
    preserveAspectRatio="xMidYMid slice"
    fill="none"
    stroke="currentColor"
    strokeWidth="1.2"
    aria-hidden
  >
    {MOTIFS[index % MOTIFS.length]?.()}
  </svg>
);
