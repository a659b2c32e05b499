import { formatInstant } from '@biopark/domain/internal';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { styled } from 'styled-components';
import { useEnvironment } from '../theme/environment.ts';
import { Said } from '../theme/Said.tsx';
import { themes, token, toVariables } from '../theme/tokens.ts';

/** Only while a sheet is mounted, and only on paper. */
const pageRules = (orientation: string) => `
  @media screen { [data-print-sheet] { display: none } }
  @media print {
    @page { size: A4 ${orientation}; margin: 12mm }
    body > :not([data-print-sheet]) { display: none !important }
    html, body { height: auto !important; overflow: visible !important; background: none !important }
  }`;

const Paper = styled.div`
  color: ${token.text};
  font: 12px / 1.5 ${token.font};
  font-variant-numeric: tabular-nums;

  > h1 {
    margin: 0;
    font-size: 18px;
  }

  > p {
    margin: 0 0 8px;
    color: ${token.textMuted};
  }

  tr,
  dl > div,
  li {
    break-inside: avoid;
  }
`;

interface PrintSheetProps {
  title: string;
  /** Under the title, before the time of printing. */
  remark?: string;
  landscape?: boolean;
  children: ReactNode;
}

/** While it is rendered, it is all that the browser prints. */
export function PrintSheet({ title, remark, landscape, children }: PrintSheetProps) {
  const { now, parkName } = useEnvironment();
  return createPortal(
    <Paper data-print-sheet lang="zh-CN" style={toVariables(themes.light)}>
      <style>{pageRules(landscape ? 'landscape' : 'portrait')}</style>
      {parkName && <div>{parkName}</div>}
      <h1>{title}</h1>
      <p>
        {remark}
        <Said text="打印于 {time}" time={formatInstant(now().toISOString())} />
      </p>
      {children}
    </Paper>,
    document.body,
  );
}
