import { formatInstant, type InvitationLinks } from '@biopark/domain/internal';
import { styled } from 'styled-components';
import { PrintSheet } from '../../../foundation/overlays/PrintSheet.tsx';
import { token } from '../../../foundation/theme/tokens.ts';
import { QrCode } from './QrCode.tsx';

const Cards = styled.ul`
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  margin: 0;
  padding: 0;
  list-style: none;

  li {
    display: flex;
    flex-direction: column;
    align-items: center;
    padding: 8px;
    border: 1px dashed ${token.border};
    text-align: center;
    overflow-wrap: anywhere;
  }
`;

/** On paper only: a slip for each person, to cut out and hand over. */
export const InvitationCards = ({ links, expiresAt }: InvitationLinks) => (
  <PrintSheet title="账号邀请" remark="请沿虚线剪开，只交给本人。">
    <Cards>
      {links.map(({ userId, realname, phone, companyName, link }) => (
        <li key={userId}>
          <QrCode text={link} label={`${realname}的邀请二维码`} size={136} />
          <strong>
            {realname} {phone}
          </strong>
          <span>{companyName}</span>
          <span>扫码设置密码</span>
          <span>{formatInstant(expiresAt)} 前有效</span>
        </li>
      ))}
    </Cards>
  </PrintSheet>
);
