import type { ParkContacts } from '@biopark/domain/internal';
import { styled } from 'styled-components';

const Lines = styled.address`
  font-style: normal;
  overflow-wrap: anywhere;
  a {
    color: inherit;
    text-decoration: underline;
  }
`;

export const hasContacts = ({ address, contactName, phone, email }: ParkContacts): boolean =>
  Boolean(address || contactName || phone || email);

/** Those of the park's contacts that it has given. A phone dials the number. */
export function ContactLines({ contacts }: { contacts: ParkContacts }) {
  const { address, contactName, phone, email } = contacts;
  if (!hasContacts(contacts)) return null;
  return (
    <Lines>
      {address && <div>地址：{address}</div>}
      {contactName && <div>联系人：{contactName}</div>}
      {phone && (
        <div>
          电话：<a href={`tel:${phone.replace('转', ',').replace(/[^\d+,]/g, '')}`}>{phone}</a>
        </div>
      )}
      {email && (
        <div>
          邮箱：<a href={`mailto:${email}`}>{email}</a>
        </div>
      )}
    </Lines>
  );
}
