import { entriesOfLabels, type ParkLists } from '../../../core/lists/parkLists.ts';
import { REGIONS } from '../../../core/text/regions.ts';
import { PROVIDER_TYPES } from '../../people/index.ts';
import { demandTypes, specLabs, visitPlaceLabels } from '../../services/index.ts';

/** The specs' values: those of the demo, of an upgraded park, and of widgets that are given none. */
export const specLists = (): ParkLists => ({
  regions: REGIONS.map((id) => ({ id, name: id })),
  labs: specLabs(),
  visitPlaces: entriesOfLabels(visitPlaceLabels),
  providerTypes: PROVIDER_TYPES,
  propertyTypes: entriesOfLabels(demandTypes.property?.labels ?? {}),
  supplyTypes: entriesOfLabels(demandTypes.supplyChain?.labels ?? {}),
});
