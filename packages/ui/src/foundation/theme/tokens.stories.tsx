import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Button } from '../primitives/Button.tsx';
import { Card, Inline, Muted } from '../primitives/layout.ts';
import { BioparkProvider } from './BioparkProvider.tsx';
import { themes, token, type ThemeName, type Tokens } from './tokens.ts';

export default { title: '设计令牌', component: BioparkProvider } satisfies Meta<
  typeof BioparkProvider
>;

export const All: StoryObj = {
  name: '全部令牌',
  render: (_, { globals }) => (
    <Card
      style={{
        display: 'grid',
        gridTemplateColumns: 'repeat(auto-fill, minmax(220px, 1fr))',
        gap: 16,
      }}
    >
      {Object.entries(themes[globals.theme as ThemeName]).map(([name, value]) => (
        <Inline key={name} style={{ flexWrap: 'nowrap', alignItems: 'start' }}>
          {/^(#|rgb)/.test(value) && (
            <span
              style={{
                flex: 'none',
                padding: 20,
                borderRadius: 6,
                border: `1px solid ${token.border}`,
                background: token[name as keyof Tokens],
              }}
            />
          )}
          <span>
            {name}
            <br />
            <Muted>{value}</Muted>
          </span>
        </Inline>
      ))}
    </Card>
  ),
};

/** 一个页面可以有多个 provider，各用各的令牌。 */
export const Rebranded: StoryObj = {
  name: '替换令牌',
  render: () => (
    <BioparkProvider tokens={{ accent: '#6d28d9', radius: '16px' }}>
      <Button variant="primary">其他门户的按钮</Button>
    </BioparkProvider>
  ),
  play: ({ canvas }) =>
    expect(canvas.getByRole('button')).toHaveStyle({
      backgroundColor: '#6d28d9',
      borderRadius: '16px',
    }),
};
