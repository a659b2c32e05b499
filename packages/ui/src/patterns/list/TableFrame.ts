import { styled } from 'styled-components';
import { focusRing, NARROW, SNUG } from '../../foundation/theme/mixins.ts';
import { token } from '../../foundation/theme/tokens.ts';

/** The scrolling box around a table. One static block styles every cell through data attributes. */
export const TableFrame = styled.div`
  --row-padding: 10px;
  --cell-padding: 10px;
  position: relative;
  min-height: 0;
  overflow: auto;
  container-type: scroll-state;
  ${focusRing}
  &[data-density='compact'] {
    --row-padding: 5px;
  }
  table {
    width: 100%;
    border-spacing: 0;
    color: inherit;
    font: inherit;
  }
  tr {
    background: ${token.surface};
  }
  tbody tr:hover {
    background: ${token.surfaceMuted};
  }
  tbody tr[data-selected] {
    background: ${token.accentSoft};
  }
  th,
  td {
    padding: var(--row-padding) var(--cell-padding);
    border-bottom: 1px solid ${token.border};
    text-align: left;
    white-space: nowrap;
    &:first-child {
      padding-left: 16px;
    }
    &:last-child {
      padding-right: 16px;
    }
  }
  /* A record's further lines start and end inside the table, beside its merged cells. */
  & :where(tr[data-continued]) td:is(:first-child, :last-child) {
    padding-inline: var(--cell-padding);
  }
  th {
    position: sticky;
    top: 0;
    z-index: 1;
    border-top: 1px solid ${token.border};
    background: ${token.surfaceMuted};
    color: ${token.textMuted};
    font-size: 13px;
    font-weight: 500;
  }
  [data-kind='number'] {
    text-align: right;
  }
  :where([data-kind='number']) + :not([data-kind='number']) {
    padding-left: calc(var(--cell-padding) * 2.4);
  }
  td[data-kind='prose'] {
    min-width: 13em;
    max-width: 22em;
    overflow-wrap: anywhere;
    white-space: normal;
  }
  [data-kind='index'],
  [data-kind='select'],
  [data-kind='actions'] {
    width: 1%;
  }
  [data-kind='select'] {
    padding-right: 2px;
  }
  [data-kind='index'] {
    color: ${token.textMuted};
  }
  td[data-kind='actions'] {
    background: inherit;
  }
  [data-kind='actions'] {
    position: sticky;
    right: 0;
    /* Shows that columns lie under it. */
    @container scroll-state(scrollable: right) {
      box-shadow: -6px 0 6px -4px ${token.borderStrong};
    }
    button + button {
      margin-left: calc(var(--cell-padding) + 2px);
    }
  }
  /* A wide table closes up, and its first column stays in view while the others scroll. */
  @media (min-width: 768px) {
    &[data-wide] {
      --cell-padding: 6px;
      font-size: 13px;
      td[data-kind='prose']:not([data-kind='index'] + *) {
        min-width: 9em;
      }
      :where([data-kind='index'] + *) {
        position: sticky;
        left: 0;
        @container scroll-state(scrollable: left) {
          box-shadow: 6px 0 6px -4px ${token.borderStrong};
        }
      }
      [data-kind='index'] + td {
        background: inherit;
      }
      th:is([data-kind='index'] + *, [data-kind='actions']) {
        z-index: 2;
      }
    }
  }
  ${SNUG} {
    --cell-padding: 6px;
    font-size: 13px;
    td[data-kind='prose'] {
      min-width: 11em;
    }
  }
  /* On a phone each row becomes a card of labelled lines, so that nothing scrolls sideways. */
  ${NARROW} {
    &[data-cards] {
      table,
      tbody,
      tbody tr {
        display: block;
      }
      thead,
      td[data-kind='index'] {
        display: none;
      }
      tbody tr {
        padding: 10px 16px;
        border-top: 1px solid ${token.border};
      }
      tbody tr[data-continued] {
        margin-inline: 16px;
        padding-inline: 0;
        border-top-style: dashed;
      }
      tbody tr td {
        position: static;
        display: flex;
        gap: 12px;
        width: auto;
        min-width: 0;
        max-width: none;
        padding: 2px 0;
        border: 0;
        overflow-wrap: anywhere;
        text-align: left;
        white-space: normal;
      }
      td[data-label]::before {
        content: attr(data-label);
        flex: 0 0 7em;
        color: ${token.textMuted};
      }
      td[data-kind='actions'] {
        flex-wrap: wrap;
        justify-content: flex-end;
        line-height: 32px;
      }
    }
  }
`;
