"""A check of the animals' actions that runs in any browser."""

IMPORT = '(path) => import(new URL(path, document.querySelector("script").src))'
# Lists what is wrong with the actions of the named animals.
FAULTS = f"""async (names) => {{
  const [{{actor, loadActions}}, {{ACTIONS}}, {{loadArt}}] = await Promise.all(
    ["actions/actor.js", "actions/perform.js", "core/art.js"].map({IMPORT}));
  // Firefox's driver has its own copy of each module, which has not loaded the drawings.
  await Promise.all([loadArt(), loadActions()]);
  const faults = [];
  for (const name of names) {{
    const {{node, act}} = actor(name);
    document.body.append(node);
    const done = act({{quiet: true}});
    if (act() !== done) faults.push(`${{name}} starts twice`);
    await new Promise((go) => new MutationObserver(go).observe(node, {{attributes: true}}));
    const motions = node.getAnimations({{subtree: true}});
    const layers = [...node.querySelectorAll("[data-part]")];
    const isPart = (layer) => layer.dataset.part in ACTIONS[name].parts;
    const isMoved = (layer) => {{
      const {{a, b, c, d, e, f}} = new DOMMatrix(getComputedStyle(layer).transform);
      return Math.hypot(a - 1, b, c, d - 1, e / 200, f / 200) > 0.01;
    }};
    const shows = (layer) => layer === node
      || (getComputedStyle(layer).opacity !== "0" && shows(layer.parentElement));
    const seek = (share) => motions.forEach((motion) => {{
      motion.pause();
      motion.currentTime = share * motion.effect.getTiming().duration;
    }});
    const limbs = layers.filter((one) => isPart(one) && !/^(all|outer)$/.test(one.dataset.part));
    if (![0.2, 0.5, 0.8].some((share) => (seek(share), limbs.some(isMoved)))) {{
      faults.push(`${{name}} moves no part`);
    }}
    seek(1);
    for (const layer of layers) {{
      const rests = isPart(layer) ? shows(layer) && !isMoved(layer) : !shows(layer);
      if (!rests) faults.push(`${{name}} ends with its ${{layer.dataset.part}} not at rest`);
    }}
    for (const motion of motions) motion.finish();
    await done;
    if (node.children.length > 1 || !shows(node.firstChild)) faults.push(`${{name}} stays cut`);
    node.remove();
  }}
  return faults;
}}"""
