import {
  formatInstant,
  gateDirectionLabels,
  gateObstacle,
  nextGateDirection,
  passMinute,
  passTypes,
  passWindowText,
  type GatePass,
} from '@biopark/domain/internal';
import { LogIn, LogOut } from 'lucide-react';
import { styled } from 'styled-components';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Card, Muted, Spread } from '../../../foundation/primitives/layout.ts';
import { factLists, focusRing } from '../../../foundation/theme/mixins.ts';
import { token } from '../../../foundation/theme/tokens.ts';
import { PassGoodsLines, PassStateTag } from './passParts.tsx';

interface PassCardProps {
  pass: GatePass;
  now: Date;
  onVerify(pass: GatePass): void;
  onRefuse(pass: GatePass): void;
}

const Frame = styled(Card)`
  display: flex;
  flex-direction: column;
  gap: 10px;
  overflow-wrap: anywhere;

  h2 {
    margin: 0;
    font-size: 22px;
    font-weight: 600;
    letter-spacing: 1px;
    line-height: 30px;
  }

  ${factLists}

  a {
    color: ${token.accent};
    ${focusRing}
  }

  > :last-child {
    display: flex;
    gap: 8px;
    margin-top: auto;

    > :last-child {
      flex: 1;
    }
  }
`;

const Goods = styled.div`
  padding: 8px 12px;
  border-radius: ${token.radius};
  background: ${token.canvas};
  font-weight: 500;
  white-space: pre-line;
`;

export const PassGoods = ({ pass }: { pass: GatePass }) => (
  <Goods role="group" aria-label={passTypes[pass.formType].goods}>
    <PassGoodsLines {...pass} />
  </Goods>
);

/** One pass as a guard sees it, with the step that it may take now or the reason why none. */
export function PassCard({ pass, now, onVerify, onRefuse }: PassCardProps) {
  const { label, person } = passTypes[pass.formType];
  const direction = nextGateDirection(pass);
  const obstacle = gateObstacle(pass, direction, now);
  const entry = pass.verifyHistory.find((passage) => passage.direction === 'in');
  return (
    <Frame as="li">
      <div>
        <Spread>
          <h2>{pass.plateNumber ?? pass.contacts}</h2>
          <PassStateTag state={pass.state} />
        </Spread>
        <Muted>
          {label} · {pass.passNumber}
        </Muted>
      </div>
      {obstacle && <Alert tone="danger">{obstacle}</Alert>}
      {pass.refusal && <Alert tone="warning">曾拒绝放行：{pass.refusal}</Alert>}
      {pass.state === 'inside' && pass.validUntil < passMinute(now) && (
        <Alert tone="warning">已超过通行时段，仍未出园</Alert>
      )}
      <dl>
        <dt>企业</dt>
        <dd>
          {pass.companyName} <Muted>{pass.area}</Muted>
        </dd>
        <dt>{person}</dt>
        <dd>
          {pass.contacts} <a href={`tel:${pass.tel.replace('转', ',')}`}>{pass.tel}</a>
        </dd>
        <dt>时段</dt>
        <dd>{passWindowText(pass)}</dd>
        {entry && (
          <>
            <dt>入园</dt>
            <dd>
              {formatInstant(entry.verifyTime)} {entry.fenceName} {entry.verifyName}
            </dd>
          </>
        )}
      </dl>
      <PassGoods pass={pass} />
      <div>
        <Button danger onClick={() => onRefuse(pass)}>
          拒绝放行
        </Button>
        {!obstacle && (
          <Button
            variant="primary"
            icon={direction === 'in' ? <LogIn /> : <LogOut />}
            onClick={() => onVerify(pass)}
          >
            核验{gateDirectionLabels[direction]}
          </Button>
        )}
      </div>
    </Frame>
  );
}
