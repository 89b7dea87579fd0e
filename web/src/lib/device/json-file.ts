/** The app's own files, which are JSON with a `format` such as "zugwerk-device/1". */
import { t } from "../locales";
import { download } from "./download";

export interface FileFormat {
  name: string;
  version: number;
  megabytes: number;
}

const DEEPEST = 64;

/** What could not be opened again is not saved. */
export function saveJson(name: string, format: FileFormat, fields: object): void {
  const text = JSON.stringify({ format: `${format.name}/${format.version}`, ...fields });
  // With JSON's own type, some browsers would change the name's ending.
  const file = new Blob([text], { type: "application/octet-stream" });
  if (file.size > format.megabytes * 1e6) throw tooLarge(name, format);
  download(name, file);
}

/** The file's JSON, or null if it is none. `isOurs` says whether it has this format, of a version that we read. */
export async function readJson(file: File, format: FileFormat): Promise<{ content: unknown; isOurs: boolean }> {
  if (file.size > format.megabytes * 1e6) throw tooLarge(file.name, format);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  const text = new TextDecoder(encoding).decode(bytes);
  let content: { format?: unknown } | null;
  try {
    content = JSON.parse(text);
  } catch {
    if (text.slice(0, 100).includes(`${format.name}/`)) throw damaged(file);
    return { content: null, isOurs: false };
  }
  if (isDeeper(content, DEEPEST)) throw damaged(file);
  const [name, version] = typeof content?.format === "string" ? content.format.split("/") : [];
  if (name !== format.name) return { content, isOurs: false };
  if (version !== String(format.version)) throw Number(version) > format.version ? newer(file) : damaged(file);
  return { content, isOurs: true };
}

export const damaged = ({ name }: File) => new Error(t("file.damaged", { name }));
export const newer = ({ name }: File) => new Error(t("file.newer", { name }));
const tooLarge = (name: string, { megabytes }: FileFormat) => new Error(t("file.large", { name, megabytes }));

function isDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || !value) return false;
  return levels === 0 || Object.values(value).some((part) => isDeeper(part, levels - 1));
}
