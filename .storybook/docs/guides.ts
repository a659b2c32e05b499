import type { ComponentType } from 'react';

export interface Example {
  title: string;
  note: string;
  Component: ComponentType;
  source: string;
}

export const guides: Record<string, Example[]> = {};
