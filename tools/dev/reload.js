// Added to the sandbox's page by `npm run dev`, to do what Foundry's hot reload does there.
/* global document, fetch, foundry, game, Handlebars, location, sandbox */
void sandbox.started.then(() => {
  game.socket.on("hotReload", async (file) => {
    const path = `systems/${game.system.id}/${file}`;
    if (file.endsWith(".mjs")) return location.reload();
    if (file.endsWith(".css")) {
      const style = [...document.querySelectorAll("style")].find(({ textContent }) => textContent.includes(path));
      style.textContent = `@import url("${path}?${Date.now()}") layer(system);`;
      return;
    }
    const response = await fetch(path);
    if (!response.ok) return;
    if (file.endsWith(".json")) foundry.utils.mergeObject(game.i18n.translations, await response.json());
    else Handlebars.registerPartial(path, Handlebars.compile(await response.text(), { preventIndent: true }));
    for (const application of foundry.applications.instances.values()) void application.render();
  });
});
