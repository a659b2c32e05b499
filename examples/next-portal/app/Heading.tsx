import type { ReactNode } from 'react';

interface HeadingProps {
  title: string;
  note: string;
  children?: ReactNode;
}

export const Heading = ({ title, note, children }: HeadingProps) => (
  <div className="heading">
    <div>
      <h1>{title}</h1>
      <p>{note}</p>
    </div>
    {children}
  </div>
);
