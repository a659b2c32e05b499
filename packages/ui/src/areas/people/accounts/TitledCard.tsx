import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Card, Stack } from '../../../foundation/primitives/layout.ts';

const Title = styled.h2`
  margin: 0;
  font-size: 15px;
  font-weight: 600;
`;

export const TitledCard = ({ title, children }: { title: string; children: ReactNode }) => (
  <Card>
    <Stack>
      <Title>{title}</Title>
      {children}
    </Stack>
  </Card>
);
