import { createContext, useState, type ReactNode } from 'react';

/** The part of a list's controller that can fetch a row again. */
export interface RowSource<Row> {
  page: { rows: readonly Row[] } | undefined;
  loading?: boolean;
  reload?(): void;
}

export interface RenewableProps<Row> {
  /** As it was when the form opened. Undefined for a new one. */
  record: Row;
  /** The list that holds the record, or a function that loads it. */
  from: RowSource<NonNullable<Row>> | ((id: string) => Promise<NonNullable<Row> | undefined>);
  /** The form for a record. It must send the version of the one that it is given. */
  children(record: Row): ReactNode;
}

interface Stored {
  id: string;
}

export interface Renewal {
  record: Stored;
  from: RenewableProps<Stored>['from'];
  replace(newer: Stored): void;
}

export const RenewalContext = createContext<Renewal | null>(null);

/** Around an edit form: after a version conflict, the user can load the newer record under their input. */
export function Renewable<Row extends Stored | undefined>({
  record: opened,
  from,
  children,
}: RenewableProps<Row>) {
  const [newer, replace] = useState<Stored>();
  const record = newer && newer.id === opened?.id ? (newer as Row) : opened;
  return (
    <RenewalContext.Provider value={record ? { record, from, replace } : null}>
      {children(record)}
    </RenewalContext.Provider>
  );
}
