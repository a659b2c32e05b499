import { styled } from 'styled-components';
import { choiceBox } from '../../foundation/inputs/Choice.ts';
import { linkButton } from '../../foundation/primitives/textLink.ts';
import { clampLines, focusRing, NARROW, plainButton, SNUG } from '../../foundation/theme/mixins.ts';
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
  td[data-kind='select'] > input {
    ${choiceBox}
    vertical-align: top;
    cursor: pointer;
    &:hover:enabled {
      border-color: ${token.accent};
    }
    &:disabled {
      opacity: 0.5;
      cursor: default;
    }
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
  }
  [data-under] {
    display: block;
    color: ${token.textMuted};
    font-size: 12px;
  }

  td[data-kind='actions'] {
    --link-gap: calc(var(--cell-padding) + 2px);
    > button {
      ${plainButton}
      ${linkButton}
      vertical-align: top;
      white-space: nowrap;
    }
    > div {
      display: inline-flex;
      align-items: center;
      gap: var(--link-gap);
      vertical-align: middle;
    }
    > :not(:last-child) {
      margin-right: var(--link-gap);
    }
  }

  th > div > * {
    display: block;
  }

  [data-sort] {
    ${plainButton}
    position: relative;
    padding-right: 11px;

    &::before,
    &::after {
      content: '';
      position: absolute;
      right: 0;
      border: 3.5px solid transparent;
      opacity: 0.35;
    }

    &::before {
      bottom: calc(50% + 1px);
      border-bottom: 4px solid;
    }

    &::after {
      top: calc(50% + 1px);
      border-top: 4px solid;
    }

    &:hover,
    &:not([data-sort='']) {
      color: ${token.accent};
    }

    &[data-sort='asc']::before,
    &[data-sort='desc']::after {
      opacity: 1;
    }
  }

  [data-kind='number'] [data-sort] {
    margin-left: auto;
  }

  th > i {
    position: absolute;
    inset: 0 0 0 auto;
    width: 6px;
    cursor: col-resize;
    touch-action: none;

    &:hover {
      border-right: 2px solid ${token.accent};
    }
  }

  @media screen and (min-width: 768px) {
    /* A row has room for two lines, so all rows of a list have one height. */
    &[data-list] {
      --row-padding: 2px;

      th {
        height: 34px;
        line-height: 16px;
      }

      td {
        height: 39px;
        line-height: 19px;
      }

      &[data-density='compact'] td {
        height: 32px;
        line-height: 16px;
      }

      td[data-kind='prose'] > div {
        ${clampLines(2)}

        /* A name that wraps must not push out the line under it. */
        &:has(> small) {
          display: block;
        }

        > small {
          ${clampLines(1)}
        }
      }

      /* Five links and more take two lines. */
      td[data-kind='actions']:has(> :nth-child(5)) {
        min-width: calc(7em + 3 * var(--link-gap));
        padding-right: 4px;
        white-space: normal;
      }

      div[style] {
        overflow: hidden;
        text-overflow: ellipsis;
      }

      td[data-kind='prose']:has(> div[style]) {
        min-width: 0;
        max-width: none;
      }
    }

    [data-pinned] {
      position: sticky;
    }

    td[data-pinned] {
      background: inherit;
    }

    th[data-pinned] {
      z-index: 2;
    }
  }

  @media print {
    overflow: visible;

    th {
      position: static;
    }

    th:not([data-kind='index']),
    td {
      white-space: normal;
    }

    [data-kind='select'],
    [data-kind='actions'] {
      display: none;
    }
  }

  /* A wide table closes up, and its first column stays in view while the others scroll. */
  @media screen and (min-width: 768px) {
    &[data-wide] {
      --cell-padding: 6px;
      font-size: 13px;
      td[data-kind='prose']:not([data-kind='index'] + *) {
        min-width: 9em;
      }
      &:not([data-pins]) :where([data-kind='index'] + *) {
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
        display: flow-root;
        width: auto;
        min-width: 0;
        max-width: none;
        padding: 2px 0;
        border: 0;
        overflow-wrap: anywhere;
        text-align: left;
        white-space: normal;
      }
      /* An unlabelled cell's content says what it is. */
      tbody tr td[data-label]:not([data-unlabelled]) {
        padding-left: calc(7em + 12px);
        &::before {
          content: attr(data-label);
          float: left;
          width: 7em;
          margin-left: calc(-7em - 12px);
          color: ${token.textMuted};
        }
      }
      tbody tr td[data-kind='actions'] {
        line-height: 32px;
        text-align: right;
      }
    }
  }
`;
