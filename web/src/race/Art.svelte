<script lang="ts">
  import "./paper/paper.css";

  const id = $props.id();
  const BORDERS =
    "M10 54C8 24 34 8 62 11c20 2 24 12 42 5 26-9 48 8 47 36-1 30-24 40-66 39C40 90 12 86 10 54z" +
    "M38 53c0-14 12-18 26-15 18 4 28 5 42 1 12-3 19 4 18 14-2 13-16 14-42 14-28 0-44-1-44-14z";
  const BLUE = ["60 75", "65 75", "75 75", "90 75", "105 75", "120 70", "130 60", "135 45", "135 35"];
  const RED = ["60 85", "65 85", "75 85", "90 85", "110 80", "130 70", "140 55"];
  const SAFE = ["130 20", "130 25", "135 25", "130 30", "135 30", "140 30"];
  const rings = (points: string[]) => points.map((point) => `M${point}m-1.3 0a1.3 1.3 0 1 0 0-.01`).join("");
</script>

<svg class="squared-paper" viewBox="0 0 160 100" preserveAspectRatio="xMidYMid slice" aria-hidden="true" fill="none">
  <pattern {id} width="5" height="5" patternUnits="userSpaceOnUse">
    <path d="M0 0h5v5H0z" stroke="var(--ruling)" stroke-width="0.4" />
  </pattern>
  <path d="M0 0h160v100H0z" fill="url(#{id})" />
  <path d="M0 0h160v100H0z{BORDERS}" fill="var(--verge)" fill-rule="evenodd" />
  <path d={BORDERS} stroke="var(--ink)" stroke-width="0.8" />
  <path d="M61 67v22.5M63 69v20" stroke="var(--ink)" stroke-width="2" stroke-dasharray="2" stroke-linecap="butt" />
  <g stroke="var(--red)" stroke-width="0.7">
    <path d="M{RED.join("L")}" />
    <path d={rings(RED)} />
    <circle cx="140" cy="55" r="2" fill="var(--red)" />
  </g>
  <g stroke="var(--blue)" stroke-width="0.7">
    <path d="M{BLUE.join("L")}" />
    <path d={BLUE.map((point) => `M${point}m-1.2-1.2l2.4 2.4m0-2.4l-2.4 2.4`).join("")} />
    <circle cx="135" cy="35" r="2" fill="var(--blue)" />
    <path d="M135 35V25" stroke-dasharray="1 1.5" stroke-width="0.5" />
  </g>
  <g stroke-width="0.6">
    <path d={rings(SAFE)} stroke="var(--good)" />
    <path d="M134 19l2 2m0-2-2 2M139 19l2 2m0-2-2 2M139 24l2 2m0-2-2 2" stroke="var(--danger)" />
  </g>
</svg>
