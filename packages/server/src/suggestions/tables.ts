export interface SuggestionTables {}
