export const INDUSTRIAL_LINES = ['estate', 'credit', 'bio', 'loan'] as const;

export type IndustrialLine = (typeof INDUSTRIAL_LINES)[number];

/** What is applied for. Each line has a rubric of its own. */
export type GradingLine = IndustrialLine | 'incubation';

export const gradingLineLabels: Record<GradingLine, string> = {
  estate: '产业扶持',
  credit: '信用评级',
  bio: '生物医药专项',
  loan: '贷款贴息',
  incubation: '项目孵化',
};

export const GRADING_LINES = /* @__PURE__ */ Object.keys(gradingLineLabels) as GradingLine[];

/** Industrial applications are a company's and end in a grade; incubation is a person's and ends in admission. */
export type GradingProgramme = 'industrial' | 'incubation';

export const programmeOfLine = (line: GradingLine): GradingProgramme =>
  line === 'incubation' ? line : 'industrial';
