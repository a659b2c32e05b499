import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Button } from '../../foundation/primitives/Button.tsx';
import { Inline, Muted } from '../../foundation/primitives/layout.ts';
import { ScreenTitle } from '../../foundation/primitives/screenTitle.ts';
import { visuallyHidden } from '../../foundation/theme/mixins.ts';

export interface ScreenProps {
  /** The page's heading. */
  title: string;
  /** One sentence on what is done here. @default none */
  description?: string;
  /** Leaves showing the title and the description to the shell's top bar, and their room to the content. @default false */
  namedByShell?: boolean;
  /** With it a 返回 button appears. */
  onBack?(): void;
  /** The content. */
  children: ReactNode;
}

const Frame = styled.div`
  display: flex;
  flex-direction: column;
  gap: 8px;
  height: 100%;

  > div:last-child {
    flex: 1;
    min-height: 0;
  }

  @media print {
    display: block;
    height: auto;
  }
`;

const Head = styled(Inline)`
  gap: 0 12px;

  h1 {
    margin: 0;
    font-size: 18px;
    font-weight: 600;
  }

  @media screen {
    &[data-unseen] {
      ${visuallyHidden}
    }
  }
`;

/** A page inside the shell. Its content gets the remaining height. */
export const Screen = ({ title, description, namedByShell, onBack, children }: ScreenProps) => (
  <Frame>
    <Head data-unseen={(namedByShell && !onBack) || undefined}>
      {onBack && (
        <Button icon={<ArrowLeft />} onClick={() => onBack()}>
          返回
        </Button>
      )}
      <h1>{title}</h1>
      {description && <Muted>{description}</Muted>}
    </Head>
    <div>
      <ScreenTitle.Provider value={namedByShell ? title : undefined}>
        {children}
      </ScreenTitle.Provider>
    </div>
  </Frame>
);
