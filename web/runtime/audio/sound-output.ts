/** The page's end of the sound: the audio graph, its volume, and a tap for recording. */

import { computed, signal } from "@preact/signals";
import { AudioGauges, type Readings } from "./gauges.ts";
import { type Order, PROCESSOR_NAME } from "./messages.ts";
import { Scheduler } from "./scheduler.ts";
import workletUrl from "./worklet.ts?worker&url";

const VOLUME_GLIDE_SECONDS = 0.02;
/** No event tells of a change in the latency, as when headphones are plugged in. */
const LATENCY_POLL_MILLISECONDS = 500;
/** The latency wavers by less than this on one device. */
const LATENCY_WAVER_SECONDS = 0.01;
/** Any more of a device's latency lies beyond its buffer, as with Bluetooth. */
const LONGEST_GULP_SECONDS = 0.08;
/** Firefox on Linux can deadlock with its audio thread when asked for `outputLatency`, freezing the page. */
const MAY_ASK_LATENCY = !/X11.*Firefox/.test(navigator.userAgent);
/** About what it answers there, with PulseAudio. */
const UNASKED_GULP_SECONDS = 0.04;

/** What plays the samples: a worklet, or failing that a `Scheduler`, which cannot take a ring. */
export interface Sink {
  isWorklet: boolean;
  obey(order: Order): void;
}

interface Graph {
  context: AudioContext;
  /** All the sound, before the volume is applied. */
  source: GainNode;
  volume: GainNode;
}

/** Safari's, which the DOM's types lack. */
type WithAudioSession = Navigator & { audioSession?: { type: string } };

export class SoundOutput {
  /** Whether the browser is holding the sound back until a click or a key. */
  readonly heldBack = signal(false);
  private readonly isRunning = signal(false);
  private readonly loadedSink = signal<Sink | undefined>(undefined);
  /** There is one only while the browser is playing. What it was sent at other times would pile up. */
  protected readonly sink = computed(() =>
    this.isRunning.value ? this.loadedSink.value : undefined,
  );
  readonly isAudible = computed(() => this.sink.value !== undefined);
  private graph: Graph | undefined;
  private level = 1;
  private gulpSeconds = 0;

  constructor(readonly gauges: AudioGauges = new AudioGauges()) {}

  /** `volume` runs from 0 to 1, in steps that sound even. */
  setVolume(volume: number): void {
    this.level = volume * volume;
    const { graph } = this;
    if (!graph) return;
    graph.volume.gain.setTargetAtTime(this.level, graph.context.currentTime, VOLUME_GLIDE_SECONDS);
    this.claimSession();
  }

  /** Browsers start sound only during a gesture. */
  wakeOnGestures(): void {
    const wake = (): void => {
      const { context } = this.open();
      if (context.state === "running") return;
      // If even this does not start it, there is no device, and another click would not help.
      if (navigator.userActivation?.isActive) this.heldBack.value = false;
      context.resume().catch(() => {});
    };
    for (const gesture of ["pointerup", "click", "keydown"])
      addEventListener(gesture, wake, { capture: true });
    // After a call or a locked screen, Safari may leave the context "interrupted" until it is asked.
    document.addEventListener("visibilitychange", () => this.graph && !document.hidden && wake());
  }

  /** The sound at full volume, until the returned function is called. */
  async tap(): Promise<[track: MediaStreamTrack, close: () => void]> {
    const { context, source } = this.open();
    const tap = context.createMediaStreamDestination();
    source.connect(tap);
    return [tap.stream.getAudioTracks()[0], () => source.disconnect(tap)];
  }

  /** Makes the graph, if there is none yet. */
  protected open(): Graph {
    if (this.graph) return this.graph;
    this.claimSession();
    const context = new AudioContext({ latencyHint: "interactive" });
    const source = new GainNode(context);
    const volume = new GainNode(context, { gain: this.level });
    source.connect(volume).connect(context.destination);
    context.onstatechange = () => this.noteState(context);
    this.noteState(context);
    void this.makeSink(source).then((sink) => {
      this.loadedSink.value = sink;
      this.noteLatency(context);
      setInterval(() => this.noteLatency(context), LATENCY_POLL_MILLISECONDS);
    });
    return (this.graph = { context, source, volume });
  }

  private async makeSink(source: GainNode): Promise<Sink> {
    const { context } = source;
    const report = (news: Readings): void => this.gauges.addNews(news);
    try {
      await context.audioWorklet.addModule(workletUrl);
      const options = { numberOfInputs: 0, outputChannelCount: [2] };
      const node = new AudioWorkletNode(context, PROCESSOR_NAME, options);
      node.port.onmessage = ({ data }) => report(data);
      node.connect(source);
      const obey = (order: Order): void =>
        node.port.postMessage(order, order.type === "port" ? [order.port] : []);
      return { isWorklet: true, obey };
    } catch {
      // Only a secure context has worklets, and a page's policy or origin may still refuse the module.
      const scheduler = new Scheduler(source, report);
      return { isWorklet: false, obey: (order) => order.type !== "ring" && scheduler.obey(order) };
    }
  }

  /** An iPhone on silent plays only "playback", but that stops other apps' music, so muting gives it up. */
  private claimSession(): void {
    const { audioSession } = navigator as WithAudioSession;
    if (audioSession) audioSession.type = this.level > 0 ? "playback" : "ambient";
  }

  private noteState(context: AudioContext): void {
    const isRunning = context.state === "running";
    // A context that is made during a gesture starts unasked, if it can start at all.
    this.heldBack.value = !isRunning && !(!this.graph && navigator.userActivation?.isActive);
    this.isRunning.value = isRunning;
    if (!isRunning) this.gauges.set("buffered", 0);
    this.noteLatency(context);
  }

  /** Firefox's `baseLatency` is always 0, and `outputLatency` is known only once the context runs. */
  private noteLatency(context: AudioContext): void {
    const { baseLatency } = context;
    const outputLatency = MAY_ASK_LATENCY ? (context.outputLatency ?? 0) : 0;
    this.gauges.set("latency", (baseLatency + outputLatency) * 1e6);
    const seconds = MAY_ASK_LATENCY
      ? baseLatency || Math.min(outputLatency, LONGEST_GULP_SECONDS)
      : UNASKED_GULP_SECONDS;
    const sink = this.sink.peek();
    const isNew = !this.gulpSeconds || Math.abs(seconds - this.gulpSeconds) > LATENCY_WAVER_SECONDS;
    if (sink && seconds > 0 && isNew)
      sink.obey({ type: "gulp", seconds: (this.gulpSeconds = seconds) });
  }
}
