import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Button } from '../../foundation/primitives/Button.tsx';
import { Inline, Muted } from '../../foundation/primitives/layout.ts';

export interface ScreenProps {
  /** The page's heading. */
  title: string;
  /** One sentence on what is done here. @default none */
  description?: string;
  /** With it a 返回 button appears. */
  onBack?(): void;
  /** The content. */
  children: ReactNode;
}

const Frame = styled.div`
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 12px;
  height: 100%;
`;

const Head = styled(Inline)`
  gap: 0 12px;
  h1 {
    margin: 0;
    font-size: 18px;
    font-weight: 600;
  }
`;

/** A page inside the shell. Its content gets the remaining height. */
export const Screen = ({ title, description, onBack, children }: ScreenProps) => (
  <Frame>
    <Head>
      {onBack && (
        <Button icon={<ArrowLeft />} onClick={() => onBack()}>
          返回
        </Button>
      )}
      <h1>{title}</h1>
      {description && <Muted>{description}</Muted>}
    </Head>
    <div>{children}</div>
  </Frame>
);
