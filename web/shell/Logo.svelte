<script lang="ts"></script>

<h1 class="hstack"><span aria-hidden="true">\e</span>vtlab</h1>

<style>
  h1 {
    flex: none;
    gap: 7px;
    margin-right: var(--s3);
    font-size: var(--text-l);
    font-weight: 700;
    letter-spacing: -0.01em;
  }
  span {
    width: 24px;
    border-radius: 6px;
    background: var(--accent);
    color: var(--on-accent);
    font: 700 12px / 22px var(--mono);
    text-align: center;
  }
</style>
