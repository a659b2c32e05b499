import type { CodeDelivery } from '@biopark/domain/internal';
import { useState } from 'react';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import type { ControlProps } from '../../../foundation/inputs/control.ts';
import { TextInput } from '../../../foundation/inputs/TextInput.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Inline } from '../../../foundation/primitives/layout.ts';
import { useWording } from '../../../foundation/theme/wording.tsx';
import { useCountdown } from './useCountdown.ts';

interface CodeInputProps extends ControlProps<string> {
  /** Gives null when the form is not ready and nothing was sent. Without it there is no button. */
  onSend?(): Promise<CodeDelivery | null>;
  /** @default 6 */
  length?: number;
}

/** A code of digits, with the button that texts it and then counts down. */
export function CodeInput({ onSend, length = 6, ...control }: CodeInputProps) {
  const say = useWording();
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
          placeholder={say('{length}位数字', { length })}
        />
        {onSend && (
          <Button disabled={secondsLeft > 0} onClick={send}>
            {secondsLeft > 0
              ? say('已发送（{seconds}秒）', { seconds: secondsLeft })
              : '发送验证码'}
          </Button>
        )}
      </Inline>
      {demoMessage && <Alert>{say('演示短信：{message}', { message: demoMessage })}</Alert>}
    </>
  );
}
