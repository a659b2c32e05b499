import { accentShades, isHexColour } from '@biopark/domain/internal';
import { styled } from 'styled-components';
import type { ControlProps } from '../../../foundation/inputs/control.ts';
import { TextInput } from '../../../foundation/inputs/TextInput.tsx';
import { Inline, TightStack } from '../../../foundation/primitives/layout.ts';
import { plainButton } from '../../../foundation/theme/mixins.ts';
import { ACCENT_PRESETS, themes, token, toVariables } from '../../../foundation/theme/tokens.ts';

const BUILT_IN = themes.light.accent;

const Row = styled(Inline)`
  > button {
    ${plainButton}
    width: 24px;
    height: 24px;
    border-radius: 50%;
    &[aria-pressed='true'] {
      box-shadow:
        0 0 0 2px ${token.surface},
        0 0 0 4px ${token.text};
    }
  }
  > input {
    width: 40px;
    height: ${token.controlHeight};
    margin-left: auto;
    padding: 0;
    border: 0;
    background: none;
    cursor: pointer;
  }
  > :last-child {
    width: 120px;
  }
`;

const Samples = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(220px, 1fr));
  gap: 8px;
  > div {
    display: flex;
    align-items: center;
    gap: 12px;
    overflow: hidden;
    border: 1px solid ${token.border};
    border-radius: ${token.radius};
    background: ${token.surface};
    color: ${token.accent};
    white-space: nowrap;
  }
  span {
    padding: 10px 12px;
    background: linear-gradient(110deg, ${token.nav}, ${token.navActive});
    color: ${token.navText};
  }
  b {
    padding: 3px 12px;
    border-radius: ${token.radius};
    background: ${token.accent};
    color: ${token.onAccent};
    font-weight: 400;
  }
`;

/** A colour as `#rrggbb`, or none for the built-in one, with how both themes then look. */
export function AccentInput(props: ControlProps<string>) {
  const { value, onValueChange } = props;
  const typed = value.trim().toLowerCase().replace(/^#?/, '#');
  const colour = isHexColour(typed) ? typed : undefined;
  const shades = colour && accentShades(colour);
  return (
    <TightStack>
      <Row>
        {ACCENT_PRESETS.map(([name, preset]) => (
          <button
            key={name}
            type="button"
            title={name}
            aria-label={name}
            aria-pressed={preset === (colour ?? value)}
            style={{ background: preset || BUILT_IN }}
            onClick={() => onValueChange(preset)}
          />
        ))}
        <input
          type="color"
          aria-label="自选颜色"
          value={colour ?? BUILT_IN}
          onChange={({ target }) => onValueChange(target.value)}
        />
        <TextInput {...props} placeholder="默认" />
      </Row>
      <Samples aria-hidden>
        {(['light', 'dark'] as const).map((theme) => (
          <div key={theme} style={toVariables({ ...themes[theme], ...(shades && shades[theme]) })}>
            <span>{theme === 'light' ? '浅色' : '深色'}</span>
            <b>按钮</b>
            链接
          </div>
        ))}
      </Samples>
    </TightStack>
  );
}
