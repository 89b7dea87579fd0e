<script lang="ts"></script>

<header>
  <a href="#/">Zugwerk</a>
</header>
