import type { CodeDelivery } from '@biopark/domain/internal';
import { useState } from 'react';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import type { ControlProps } from '../../../foundation/inputs/control.ts';
import { TextInput } from '../../../foundation/inputs/TextInput.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Inline } from '../../../foundation/primitives/layout.ts';
import { useCountdown } from './useCountdown.ts';

interface CodeInputProps extends ControlProps<string> {
  /** Gives null when the form is not ready and nothing was sent. Without it there is no button. */
  onSend?(): Promise<CodeDelivery | null>;
}

/** A six-digit code, with the button that texts it and then counts down. */
export function CodeInput({ onSend, ...control }: CodeInputProps) {
  const { toast, attempt } = useFeedback();
  const [secondsLeft, startCountdown] = useCountdown();
  const [demoMessage, setDemoMessage] = useState<string>();

  const send = () =>
    attempt(async () => {
      const delivery = await onSend?.();
      if (!delivery) return;
      startCountdown(delivery.resendSeconds);
      setDemoMessage(delivery.demoMessage);
      toast('发送成功');
    });

  return (
    <>
      <Inline>
        <TextInput
          {...control}
          format="digits"
          autoComplete="one-time-code"
          placeholder="6位数字"
        />
        {onSend && (
          <Button disabled={secondsLeft > 0} onClick={send}>
            {secondsLeft > 0 ? `已发送（${secondsLeft}秒）` : '发送验证码'}
          </Button>
        )}
      </Inline>
      {demoMessage && <Alert>演示短信：{demoMessage}</Alert>}
    </>
  );
}
