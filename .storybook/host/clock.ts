/** 10:00 on 18 March 2026 in the park. Every story happens then. */
export const storyClock = () => new Date('2026-03-18T02:00:00Z');
