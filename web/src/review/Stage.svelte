<!-- @component The game's own board: after some move, or in the lines of a mistake, where it also takes another try. -->
<script lang="ts">
  import { attempt } from "../lib/ui/toasts.svelte";
  import type { BoardUi, Scene } from "../table/board-ui";
  import type { Replay } from "../table/replay.svelte";
  import { sceneOf } from "../table/scene";
  import type { Session } from "../table/session.svelte";
  import type { Lesson } from "./lesson.svelte";
  import { asMoves } from "./words";

  interface Props {
    session: Session;
    replay: Replay;
    ui: BoardUi;
    /** How many moves lead to the moment shown. */
    at: number;
    lesson: Lesson | null;
  }

  const { session, replay, ui, at, lesson }: Props = $props();
  const SLIDING_MS = 120;
  /** A mistake's lines begin before it. */
  const count = $derived(lesson ? at - 1 : at);
  const trying = $derived(lesson?.mode === "try");

  const scene = $derived.by((): Scene => {
    const real = { ...sceneOf(session, replay), legal: [] };
    if (!lesson) return real;
    const { seq, seat } = lesson.told.mistake.move;
    const line = lesson.playback?.shown ?? [];
    const last = line.at(-1);
    const open = trying && !lesson.playback && !lesson.judging && replay.index === count;
    return {
      ...real,
      ...(last && { state: last.state, toMove: last.to_move, result: null }),
      moves: last ? [...replay.line.slice(0, count), ...asMoves(line, seq)] : real.moves,
      players: trying ? real.players.map((player, index) => ({ ...player, mine: index === seat })) : real.players,
      legal: open ? (lesson.verdict?.legal ?? []) : [],
      fresh: lesson.playback?.fresh ?? false,
      helpAllowed: real.helpAllowed && !trying,
    };
  });

  $effect(() => {
    const wanted = count;
    const timer = setTimeout(() => attempt(() => replay.show(wanted)), lesson ? 0 : SLIDING_MS);
    return () => clearTimeout(timer);
  });
</script>

<ui.Board {scene} play={(action) => attempt(() => lesson?.attempt(action))} lookOnly={!trying} />
