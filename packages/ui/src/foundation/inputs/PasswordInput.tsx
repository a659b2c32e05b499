import { Eye, EyeOff } from 'lucide-react';
import { useState } from 'react';
import { styled } from 'styled-components';
import { plainButton } from '../theme/mixins.ts';
import { TextInput, type TextInputProps } from './TextInput.tsx';

const Toggle = styled.button`
  ${plainButton}
  display: flex;
  margin-right: -4px;
  padding: 4px;
`;

export function PasswordInput(props: Omit<TextInputProps, 'type' | 'suffix' | 'format'>) {
  const [shown, setShown] = useState(false);
  const toggle = (
    <Toggle
      type="button"
      aria-label="显示输入内容"
      aria-pressed={shown}
      onClick={() => setShown(!shown)}
    >
      {shown ? <Eye size={16} /> : <EyeOff size={16} />}
    </Toggle>
  );
  return <TextInput {...props} type={shown ? 'text' : 'password'} suffix={toggle} />;
}
