export interface MeetingTables {}
