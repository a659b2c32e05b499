import { ChevronDown } from 'lucide-react';
import { styled } from 'styled-components';
import type { MenuAction } from '../../foundation/overlays/Menu.tsx';
import { usePopup } from '../../foundation/overlays/usePopup.ts';
import { ForScreenReaders } from '../../foundation/primitives/layout.ts';
import { onDemand } from '../../foundation/state/onDemand.tsx';
import { NARROW, oneLine, plainButton } from '../../foundation/theme/mixins.ts';
import { token } from '../../foundation/theme/tokens.ts';

const Menu = onDemand(async () => (await import('../../foundation/overlays/Menu.tsx')).Menu);

export interface Account {
  name: string;
  /** The user's role or company. */
  detail: string;
  actions: MenuAction[];
}

const Trigger = styled.button`
  ${plainButton}
  display: flex;
  align-items: center;
  gap: 8px;
  padding: 4px 6px;
  border-radius: ${token.radius};
  white-space: nowrap;
  &:hover {
    background: ${token.surfaceHover};
  }
  i {
    width: 28px;
    border-radius: 50%;
    background: ${token.accentSoft};
    color: ${token.accent};
    font-style: normal;
    font-weight: 600;
    line-height: 28px;
  }
  small {
    ${oneLine}
    max-width: 14em;
    color: ${token.textMuted};
    font-size: 12px;
  }
  b {
    font-weight: 400;
  }
  ${NARROW} {
    b,
    small {
      display: none;
    }
  }
`;

export function AccountButton({ name, detail, actions }: Account) {
  const { trigger, popup } = usePopup('menu');
  return (
    <>
      <Trigger type="button" {...trigger}>
        <ForScreenReaders>我的账号：</ForScreenReaders>
        <i aria-hidden>{Array.from(name)[0]}</i>
        <b>{name}</b>
        <small>{detail}</small>
        <ChevronDown size={14} />
      </Trigger>
      {popup && <Menu {...popup} label="我的账号" actions={actions} />}
    </>
  );
}
