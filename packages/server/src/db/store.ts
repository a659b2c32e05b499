import type { Kysely } from 'kysely';
import type { AccountTables } from '../accounts/tables.ts';
import type { BackendTables } from '../backend/tables.ts';
import type { BillingTables } from '../billing/tables.ts';
import type { CompanyTables } from '../companies/tables.ts';
import type { FileTables } from '../files/tables.ts';
import type { ReviewTables } from '../reviews/tables.ts';
import type { ContractTables } from '../contracts/tables.ts';
import type { ArrearsTables } from '../arrears/tables.ts';
import type { AppointmentTables } from '../appointments/tables.ts';
import type { SuggestionTables } from '../suggestions/tables.ts';
import type { DemandTables } from '../demands/tables.ts';
import type { ActivityTables } from '../activities/tables.ts';
import type { ImportTables } from '../imports/tables.ts';
import type { GateTables } from '../gate/tables.ts';
import type { SafetyTables } from '../safety/tables.ts';
import type { CatalogueTables } from '../catalogue/tables.ts';
import type { MeetingTables } from '../meetings/tables.ts';
import type { ProductTables } from '../products/tables.ts';
import type { FinancingTables } from '../financing/tables.ts';
import type { SupermarketTables } from '../supermarket/tables.ts';
import type { RoadshowTables } from '../roadshows/tables.ts';
import type { GradingTables } from '../grading/tables.ts';
import type { ContentTables } from '../content/tables.ts';
import type { OrganisationTables } from '../organisation/tables.ts';
import type { CockpitTables } from '../cockpit/tables.ts';
import type { InboxTables } from '../workbench/tables.ts';

/** Camel case here, snake case in the database. */
export interface Tables
  extends
    AccountTables,
    BackendTables,
    ContractTables,
    ArrearsTables,
    AppointmentTables,
    SuggestionTables,
    DemandTables,
    ActivityTables,
    ImportTables,
    InboxTables,
    BillingTables,
    CompanyTables,
    FileTables,
    GateTables,
    SafetyTables,
    CatalogueTables,
    MeetingTables,
    ProductTables,
    FinancingTables,
    SupermarketTables,
    RoadshowTables,
    GradingTables,
    ContentTables,
    OrganisationTables,
    CockpitTables,
    ReviewTables {}

export type Db = Kysely<Tables>;

/** The only way to the database: work gets its own transaction and no outer handle. */
export interface Store {
  /** Sees one snapshot and cannot write. */
  read<Result>(work: (db: Db) => Promise<Result>): Promise<Result>;
  /**
   * Behaves as if writers ran one after another, so a handler may check and then write. The work
   * may be run again after a clash, and so must touch nothing but the database.
   */
  write<Result>(work: (db: Db) => Promise<Result>): Promise<Result>;
  /** Like `write`, but alone among all processes that change the schema. */
  alter(work: (db: Db) => Promise<void>): Promise<void>;
  close(): Promise<void>;
}
