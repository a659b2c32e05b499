/** A prop that gets a widget's defaults and gives what to use: `columns={(all) => [...all, mine]}`. */
export type Adapt<Item> = (all: Item[]) => readonly Item[];
