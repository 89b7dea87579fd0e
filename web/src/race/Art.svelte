<script lang="ts"></script>

<svg viewBox="0 0 160 100" aria-hidden="true"></svg>
