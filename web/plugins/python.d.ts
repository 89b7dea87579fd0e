declare module "virtual:python" {
  /** Addresses within the build. */
  const files: { runtimeFolder: string; rulesFile: string; tablesFile: string };
  export default files;
}
