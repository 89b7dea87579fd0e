<!-- @component The club's one link, for an organiser. With an `event` it also enters whoever opens it. -->
<script lang="ts">
  import Share from "../../lib/ui/Share.svelte";
  import { joinPath } from "../model/feeds.svelte";
  import { t } from "../model/locales";
  import type { Club } from "../model/types";

  const { club, event }: { club: Club; event?: string } = $props();
</script>

{#if club.invite}
  <p>{t(event ? "invite.event" : "invite.text")}</p>
  <Share path={joinPath(club.id, club.invite, event)} label={t("invite.link")} />
{/if}
