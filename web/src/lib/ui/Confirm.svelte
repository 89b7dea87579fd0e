<!-- @component Asks before something that cannot be undone. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../locales";
  import Dialog from "./Dialog.svelte";
  import { Task } from "./task.svelte";

  interface Props {
    /** The action, as the title and on the button. */
    title: string;
    text: string;
    /** What there is to choose first. */
    children?: Snippet;
    onconfirm(): unknown;
    onclose(): void;
  }

  const { title, text, children, onconfirm, onclose }: Props = $props();

  const confirm = new Task(async () => {
    await onconfirm();
    onclose();
  });
</script>

<Dialog {title} {onclose}>
  {@render children?.()}
  <p>{text}</p>
  <div class="row">
    <button type="button" class="button grow" onclick={onclose}>{t("cancel")}</button>
    <button type="button" class="button danger grow" disabled={confirm.running} onclick={confirm.run}>{title}</button>
  </div>
</Dialog>
