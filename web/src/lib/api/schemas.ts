import type { components } from "./api-schema";

/** What the server sends, by the names in its OpenAPI description. */
export type Schemas = components["schemas"];
