import type { Schemas } from "../lib/api/schemas";

export type ReviewView = Schemas["ReviewView"];
export type Story = Schemas["Story"];
export type ToldMistake = Schemas["ToldMistake"];
export type Verdict = Schemas["VerdictView"];
export type Cited = Schemas["Cited"];
export type LineMove = Schemas["LineMove"];
export type ModelReport = Schemas["ModelReportView"];
