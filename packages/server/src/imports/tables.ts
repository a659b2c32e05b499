import type { Instant } from '@biopark/domain';

export interface ImportTables {
  imports: { id: string; kind: string; fileName: string; actorName: string; createdAt: Instant };
}
