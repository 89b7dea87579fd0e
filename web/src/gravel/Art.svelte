<script lang="ts">
  const WAYS = [
    "M-4 78 30 70 52 74 78 58 104 62 128 44 164 40",
    "M30 70 26 44 44 26 40-4M44 26 72 30 78 58 72 104",
    "M72 30 98 16 126 20 128 44 140 76 134 104M98 16 96-4",
    "M26 44-4 36M104 62 108 84 140 76 164 82M52 74 44 104",
  ];
  const PIPS = [-7, 0, 7].map((at) => [at, at]).concat([[-7, 7]], [[7, -7]]);
</script>

<svg viewBox="0 0 160 100" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
  <rect class="land" width="160" height="100" />
  <path
    class="forest"
    d="M-4-4H62C70 14 60 20 64 38S34 62 18 56-4 60-4 60ZM112 30C120 6 150 14 164 6V68C146 74 104 56 112 30Z"
  />
  <path class="river" d="M-4 94C24 82 46 98 70 86S110 104 164 92" />
  {#each WAYS as way (way)}
    <path class="way" d={way} />
  {/each}
  <path class="halo" d="M30 70 26 44 44 26 72 30 78 58 104 62" />
  <path class="route" d="M30 70 26 44 44 26 72 30 78 58 104 62" />
  <circle class="stop" cx="30" cy="70" r="3.6" />
  <circle class="stop" cx="44" cy="26" r="2.4" />
  <circle class="stop" cx="78" cy="58" r="2.4" />
  <g transform="translate(116 60) rotate(14)">
    <rect class="die" x="-14" y="-14" width="28" height="28" rx="6" />
    {#each PIPS as [x, y] (`${x} ${y}`)}
      <circle cx={x} cy={y} r="2.5" fill="#16181d" />
    {/each}
  </g>
</svg>

<style>
  path {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .land {
    fill: light-dark(#f1ecdc, #23262b);
  }

  .forest {
    fill: light-dark(#c4dcb0, #22392b);
  }

  .river {
    stroke: light-dark(#9fcbe8, #27496a);
    stroke-width: 4;
  }

  .way {
    stroke: light-dark(#96733d, #a98d5c);
    stroke-width: 1;
    stroke-dasharray: 3 2;
  }

  .halo {
    stroke: var(--surface);
    stroke-width: 5.5;
  }

  .route {
    stroke: #e8490f;
    stroke-width: 3;
  }

  .stop {
    fill: #fff;
    stroke: #e8490f;
    stroke-width: 1.8;
  }

  .die {
    fill: #fff;
    stroke: #16181d;
    stroke-width: 1.5;
  }
</style>
