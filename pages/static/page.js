// In a notebook each widget loads its own copy of these modules, so what they share lives on the page.

export const page = (globalThis[Symbol.for("robin-hound 4")] ??= {
  art: new Map(),
  stages: new Set(),
  styles: new Set(),
  heardAt: 0,
  readsAloud: false,
  makesSounds: null,
});
