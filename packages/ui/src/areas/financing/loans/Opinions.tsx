import { styled } from 'styled-components';
import { Alert } from '../../../foundation/primitives/Alert.tsx';

const Numbered = styled.ol`
  margin: 2px 0 0;
  padding-left: 1.5em;
`;

interface OpinionsProps {
  title: string;
  lines: readonly string[];
  /** They have been answered, and are only a record. */
  answered?: boolean;
}

/** What a reviewer asked to be supplemented, as a numbered list. */
export const Opinions = ({ title, lines, answered }: OpinionsProps) =>
  lines.length > 0 && (
    <Alert tone={answered ? 'neutral' : 'warning'}>
      <b>{title}</b>
      <Numbered aria-label={title}>
        {lines.map((line, place) => (
          <li key={place}>{line}</li>
        ))}
      </Numbered>
    </Alert>
  );
