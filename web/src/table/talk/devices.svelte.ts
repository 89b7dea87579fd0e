import { t } from "./locales";

export type Device = "camera" | "microphone";

const WANTED: Record<Device, MediaStreamConstraints> = {
  camera: { video: { width: 640, height: 480, frameRate: 20, facingMode: "user" } },
  microphone: { audio: { echoCancellation: true, noiseSuppression: true } },
};

/** Ask for the camera or the microphone. The error says what stands in the way. */
export async function openDevice(device: Device): Promise<MediaStreamTrack> {
  if (!navigator.mediaDevices) throw new Error(t("device.insecure"));
  try {
    return (await navigator.mediaDevices.getUserMedia(WANTED[device])).getTracks()[0] as MediaStreamTrack;
  } catch (error) {
    const cause = { NotAllowedError: "denied", NotFoundError: "missing" } as const;
    throw new Error(t(`${device}.${cause[(error as Error).name as keyof typeof cause] ?? "busy"}`));
  }
}

/** This device's camera and microphone. Switched off they are released, so that the browser's own sign goes out. */
export class Devices {
  camera = $state.raw<MediaStreamTrack | null>(null);
  microphone = $state.raw<MediaStreamTrack | null>(null);
  readonly #wanted = { camera: false, microphone: false };

  async switch(device: Device, on: boolean): Promise<void> {
    this.#wanted[device] = on;
    const track = on ? await openDevice(device) : null;
    this[device]?.stop();
    // The browser may have asked for so long that the wish is out of date.
    if (!this.#wanted[device]) track?.stop();
    this[device] = this.#wanted[device] ? track : null;
    track?.addEventListener("ended", () => this.switch(device, false));
  }

  release(): void {
    this.switch("camera", false);
    this.switch("microphone", false);
  }
}
