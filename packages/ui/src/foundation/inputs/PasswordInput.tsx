import { Eye, EyeOff } from 'lucide-react';
import { forwardRef, useState } from 'react';
import { styled } from 'styled-components';
import { plainButton } from '../theme/mixins.ts';
import { useWording } from '../theme/wording.tsx';
import { TextInput, type TextInputProps } from './TextInput.tsx';

const Toggle = styled.button`
  ${plainButton}
  display: flex;
  margin-right: -4px;
  padding: 4px;
`;

export const PasswordInput = forwardRef<
  HTMLInputElement,
  Omit<TextInputProps, 'type' | 'suffix' | 'format'>
>(function PasswordInput(props, ref) {
  const say = useWording();
  const [shown, setShown] = useState(false);
  const toggle = (
    <Toggle
      type="button"
      aria-label={say('显示输入内容')}
      disabled={props.disabled}
      aria-pressed={shown}
      onClick={() => setShown(!shown)}
    >
      {shown ? <Eye size={16} /> : <EyeOff size={16} />}
    </Toggle>
  );
  return <TextInput {...props} ref={ref} type={shown ? 'text' : 'password'} suffix={toggle} />;
});
