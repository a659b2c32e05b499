import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { expect, screen, userEvent, waitFor, within } from 'storybook/test';
import {
  BioparkProvider,
  Button,
  DateInput,
  LabChecklistTree,
  SearchSelect,
  Stack,
  themes,
  UploadSlot,
  useFeedback,
} from './index.ts';
import { resolveFile, storedFiles } from './testing/fixtures.ts';
import { answer, gone, press, tick } from './testing/play.ts';

interface ModalProps {
  onClose(): void;
  children: ReactNode;
}

const panel = {
  width: 480,
  padding: 24,
  background: themes.dark.surface,
  color: 'white',
  font: '20px serif',
};

/** Built as antd's is: a portal, a high z-index, Escape heard on the window, and a focus trap. */
function PortalModal({ onClose, children }: ModalProps) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const trap = () => {
      if (!box.current?.contains(document.activeElement)) box.current?.focus();
    };
    const hear = ({ key }: KeyboardEvent) => key === 'Escape' && onClose();
    trap();
    addEventListener('focusin', trap);
    addEventListener('keydown', hear);
    return () => {
      removeEventListener('focusin', trap);
      removeEventListener('keydown', hear);
    };
  }, [onClose]);
  return createPortal(
    <div style={{ position: 'fixed', inset: 0, zIndex: 2000, background: themes.dark.scrim }}>
      <div
        ref={box}
        role="dialog"
        aria-modal="true"
        aria-label="宿主弹窗"
        tabIndex={-1}
        style={{
          ...panel,
          position: 'absolute',
          top: '50%',
          left: '50%',
          transform: 'translate(-50%, -50%)',
        }}
      >
        {children}
      </div>
    </div>,
    document.body,
  );
}

function NativeModal({ onClose, children }: ModalProps) {
  const box = useRef<HTMLDialogElement>(null);
  useEffect(() => box.current?.showModal(), []);
  useEffect(() => {
    // The browser does this for a real key only.
    const hear = (event: KeyboardEvent) =>
      event.key === 'Escape' && !event.defaultPrevented && box.current?.close();
    addEventListener('keydown', hear);
    return () => removeEventListener('keydown', hear);
  }, []);
  return (
    <dialog ref={box} aria-label="宿主弹窗" style={panel} onClose={onClose}>
      {children}
    </dialog>
  );
}

const groups = [{ label: '检测', flags: { water: '水质', air: '空气' } }];
const search = async () => [{ value: '1', label: '甲公司' }];

function Widgets({ onClose }: { onClose(): void }) {
  const { toast } = useFeedback();
  const [date, setDate] = useState('2026-03-02');
  return (
    <>
      <LabChecklistTree groups={groups} />
      <UploadSlot
        defaultValue={storedFiles.slice(0, 1)}
        upload={async ({ name, size }) => ({ id: name, name, size })}
      />
      <Stack>
        <SearchSelect
          aria-label="企业"
          value={null}
          onValueChange={() => undefined}
          search={search}
        />
        <DateInput aria-label="日期" value={date} onValueChange={setDate} />
      </Stack>
      <Button
        onClick={() =>
          toast('已保存', {
            action: {
              label: '完成',
              run() {
                toast('已完成');
                onClose();
              },
            },
          })
        }
      >
        保存
      </Button>
    </>
  );
}

function Host({ modal: Modal }: { modal: (props: ModalProps) => ReactNode }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <BioparkProvider
      theme="dark"
      tokens={{ accent: 'rgb(200, 180, 255)' }}
      resolveFile={resolveFile}
    >
      <div style={{ height: '150vh' }} />
      <Button onClick={() => setOpen(true)}>打开</Button>
      {open && (
        <Modal onClose={close}>
          <Widgets onClose={close} />
        </Modal>
      )}
    </BioparkProvider>
  );
}

const meta = { title: '通用模式/在宿主的弹窗中', tags: ['!autodocs'] } satisfies Meta;
export default meta;

/** What a mouse would hit there is the element itself. */
const inFront = (find: () => HTMLElement) =>
  waitFor(() => {
    const element = find();
    const { x, y, width, height } = element.getBoundingClientRect();
    return expect(element.contains(document.elementFromPoint(x + width / 2, y + height / 2))).toBe(
      true,
    );
  });

async function play() {
  await press('打开');
  const host = await screen.findByRole('dialog', { name: '宿主弹窗' });
  await tick('水质');
  await expect(screen.getByRole('checkbox', { name: '水质' })).toHaveStyle({
    backgroundColor: 'rgb(200, 180, 255)',
  });
  for (const element of [screen.getByText('水质'), screen.getByRole('button', { name: '保存' })]) {
    await expect(element).toHaveStyle({ color: themes.dark.text, fontSize: '14px' });
    await expect(getComputedStyle(element).fontFamily).toContain('PingFang SC');
  }

  await press(/^移除/);
  const question = await screen.findByRole('alertdialog');
  await inFront(() => within(question).getByRole('button', { name: '确定' }));
  await waitFor(() => expect(within(question).getByRole('button', { name: '取消' })).toHaveFocus());
  await userEvent.keyboard('{Escape}');
  await gone('确定移除该文件？');
  await press(/^移除/);
  await answer('确定移除该文件？');

  await userEvent.type(screen.getByRole('combobox', { name: '企业' }), '甲');
  await inFront(() => screen.getByRole('option', { name: '甲公司' }));
  await userEvent.keyboard('{Escape}');
  await gone('甲公司');

  const date = screen.getByLabelText('日期');
  await userEvent.click(date);
  await inFront(() => screen.getByRole('button', { name: '清空' }));
  const calendar = screen.getByText('清空').closest('[data-placement]')?.getBoundingClientRect();
  const { top, bottom, left } = date.getBoundingClientRect();
  await expect(Math.abs((calendar?.left ?? 0) - left)).toBeLessThan(2);
  await expect(
    Math.min(Math.abs((calendar?.top ?? 0) - bottom), Math.abs((calendar?.bottom ?? 0) - top)),
  ).toBeLessThan(6);
  await userEvent.keyboard('{Escape}');
  await gone('清空');
  await expect(host).toBeVisible();

  await press('保存');
  await inFront(() => screen.getByRole('button', { name: '完成' }));
  await press('完成');
  await waitFor(() => expect(host).not.toBeInTheDocument());
  await inFront(() => screen.getByText('已完成'));
}

export const Portal: StoryObj = {
  name: '传送到 body 的弹窗',
  render: () => <Host modal={PortalModal} />,
  play,
};
export const Native: StoryObj = {
  name: '原生 dialog',
  render: () => <Host modal={NativeModal} />,
  play,
};
