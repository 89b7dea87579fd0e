import { base64 } from "../../lib/bytes";
import { download, fileStem } from "../../lib/device/download";
import { formatNumber } from "../../lib/i18n";
import { t } from "../locales/pages";
import { read } from "../model/services";
import { isDrawn } from "../model/track";
import type { Track } from "../model/types";

/** As base64 this still fits in a request, and the largest track in the bulkiest encoding fits in this. */
const MAX_MEGABYTES = 2.5;

/** The track in a file of any of the four formats. The server gets its bytes, and tells the encoding itself. */
export async function importTrack(file: File): Promise<Track> {
  if (file.size > MAX_MEGABYTES * 1e6)
    throw new Error(t("import.too-large", { name: file.name, limit: formatNumber(MAX_MEGABYTES, 1) }));
  const bytes = new Uint8Array(await file.arrayBuffer());
  return (await read({ file: base64(bytes), name: file.name })).track;
}

export async function exportTrack(track: Track): Promise<void> {
  const { text } = await read({ track });
  const ending = isDrawn(track) || text.startsWith("{") ? "json" : "track";
  download(`${fileStem(track.name) || "track"}.${ending}`, new Blob([text], { type: "application/octet-stream" }));
}
