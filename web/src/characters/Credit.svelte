<!-- @component Whose the game of Sternschach and its characters are. -->
<script lang="ts">
  import { t } from "./locales";
</script>

<p class="muted small">
  {t("credit")}
  (<a href="https://dreipersonenschach.de" target="_blank" rel="noreferrer">dreipersonenschach.de</a>).
  {t("credit.independent")}
</p>
