import type { Schemas } from "../lib/api/schemas";

export type ReviewView = Schemas["ReviewView"];
export type Story = Schemas["Story"];
export type KeyMoment = Schemas["KeyMoment"];
export type Cited = Schemas["Cited"];
export type BetterMove = Schemas["BetterMove"];
export type ModelReport = Schemas["ModelReportView"];
