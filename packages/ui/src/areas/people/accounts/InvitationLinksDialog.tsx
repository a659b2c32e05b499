import { formatInstant, type InvitationLinks } from '@biopark/domain/internal';
import { Download, Printer } from 'lucide-react';
import { useState } from 'react';
import { flushSync } from 'react-dom';
import { styled } from 'styled-components';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Dialog } from '../../../foundation/overlays/Dialog.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Copyable } from '../../../foundation/primitives/Copyable.tsx';
import { Muted, Stack } from '../../../foundation/primitives/layout.ts';
import { embeddedSheetFile } from '../../../patterns/files/embeddedSheetFile.ts';
import { saveFile } from '../../../patterns/files/saveFile.ts';
import { InvitationCards } from './InvitationCards.tsx';
import { QrCode } from './QrCode.tsx';

const Single = styled(Stack)`
  justify-items: center;
  text-align: center;
  overflow-wrap: anywhere;
`;

const isLocal = (link: string) => /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])[:/]/.test(link);

/** Shows links that have just been made, which is the only time that anybody can see them. */
export function InvitationLinksDialog({
  issued,
  onClose,
}: {
  issued: InvitationLinks;
  onClose(): void;
}) {
  const { links, expiresAt, remaining, sheet } = issued;
  const [first] = links;
  const { confirm } = useFeedback();
  const [printed, setPrinted] = useState(false);
  const [saved, setSaved] = useState(false);

  function printCards() {
    // A thousand codes take seconds to draw, so they wait until they are wanted.
    flushSync(() => setPrinted(true));
    print();
  }
  async function close() {
    const kept = links.length === 1 || saved || printed;
    if (
      kept ||
      (await confirm({ message: '链接尚未下载或打印，关闭后只能重新生成。确定关闭吗？' }))
    )
      onClose();
  }

  const footer = (
    <>
      <Button onClick={close}>完成</Button>
      <Button icon={<Printer />} onClick={printCards}>
        打印二维码
      </Button>
      {sheet && (
        <Button
          variant="primary"
          icon={<Download />}
          onClick={() => {
            saveFile(embeddedSheetFile(sheet), sheet.name);
            setSaved(true);
          }}
        >
          下载链接表格
        </Button>
      )}
    </>
  );
  return (
    <Dialog title="邀请链接" footer={footer} onClose={close}>
      <Stack>
        {first && links.length === 1 ? (
          <Single>
            <strong>
              {first.realname}（{first.phone}）
            </strong>
            <QrCode text={first.link} label={`${first.realname}的邀请二维码`} size={200} />
            <div>
              <Copyable label="邀请链接" text={first.link} />
            </div>
          </Single>
        ) : (
          <Alert tone="success">{`已生成 ${links.length} 条邀请链接，请下载表格或打印二维码。`}</Alert>
        )}
        <Muted>
          持有链接即可设置该账号的密码，请只交给本人。{formatInstant(expiresAt)}{' '}
          前有效，只能使用一次，关闭后不再显示。
        </Muted>
        {remaining > 0 && (
          <Alert tone="warning">{`另有 ${remaining} 人本次未生成，请关闭后再邀请一次。`}</Alert>
        )}
        {first && isLocal(first.link) && (
          <Alert tone="warning">
            这是本机地址，在别人的手机或电脑上打不开。请用大家都能访问的地址登录后重新生成。
          </Alert>
        )}
      </Stack>
      {printed && <InvitationCards {...issued} />}
    </Dialog>
  );
}
