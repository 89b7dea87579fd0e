/** Speech to text, by the server or else by the browser. */
import { request } from "../../lib/api/http";
import type { Language } from "../../lib/i18n";
import { recogniser } from "./abilities.svelte";
import workletUrl from "./capture.worklet.ts?worker&url";
import { t } from "./locales";

interface Listening {
  tableId: string;
  microphone: MediaStreamTrack;
  language: Language;
  onwords(text: string): void;
  onerror(error: unknown): void;
  /** Given where one sentence is enough: the browser is then not started again when it stops by itself. */
  onend?(): void;
}

interface BrowserRecognition extends EventTarget {
  lang: string;
  continuous: boolean;
  onresult(event: { resultIndex: number; results: SpeechRecognitionResultList }): void;
  onerror(event: { error: string }): void;
  onend: (() => void) | null;
  start(): void;
  stop(): void;
}

/** Listen until the returned function is called. What was being said at that moment still arrives. */
export function recognise(listening: Listening): () => void {
  return recogniser() === "server" ? onServer(listening) : inBrowser(listening);
}

function onServer({ tableId, microphone, language, onwords, onerror }: Listening): () => void {
  const audio = new AudioContext();
  const send = async (samples: Int16Array<ArrayBuffer>) => {
    const route = `tables/${tableId}/speech?language=${language}`;
    const { text } = await request<{ text: string }>("POST", route, new Blob([samples]));
    if (text) onwords(text);
  };
  const ready = audio.audioWorklet.addModule(workletUrl).then(() => {
    const cutter = new AudioWorkletNode(audio, "utterances", { numberOfOutputs: 0 });
    cutter.port.onmessage = ({ data }) => (data ? send(data).catch(onerror) : audio.close());
    audio.createMediaStreamSource(new MediaStream([microphone])).connect(cutter);
    return cutter;
  });
  ready.catch(onerror);
  return () => {
    ready.then(
      (cutter) => cutter.port.postMessage("end"),
      () => audio.close(),
    );
  };
}

function inBrowser({ language, onwords, onerror, onend }: Listening): () => void {
  const makers = window as unknown as Record<string, (new () => BrowserRecognition) | undefined>;
  const recognition = new (
    (makers.SpeechRecognition ?? makers.webkitSpeechRecognition) as new () => BrowserRecognition
  )();
  recognition.lang = language === "de" ? "de-DE" : "en-GB";
  recognition.continuous = !onend;
  recognition.onresult = ({ resultIndex, results }) => {
    const text = [...results]
      .slice(resultIndex)
      .map((result) => result[0]?.transcript)
      .join(" ")
      .trim();
    if (text) onwords(text);
  };
  // Browsers stop by themselves after a silence.
  recognition.onend = onend ?? (() => recognition.start());
  recognition.onerror = ({ error }) => {
    if (error === "no-speech") return;
    recognition.onend = onend ?? null;
    if (error !== "aborted") onerror(new Error(t("recognition.failed")));
  };
  recognition.start();
  return () => {
    recognition.onend = null;
    recognition.stop();
  };
}
