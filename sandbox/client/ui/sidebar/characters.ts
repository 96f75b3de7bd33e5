import { DialogV2 } from "../api/dialog.ts";
import { h, text } from "../dom.ts";
import { CONST, game, type Data } from "../host.ts";
import { createFormGroup, createSelectInput } from "../templates/inputs.ts";

/** A GM gives each player a character, and with it ownership. A player picks among their own actors. */
export async function assignCharacters() {
  const users = game.users.filter((user) => (game.user.isGM ? !user.isGM : user.isSelf));
  const options = game.actors.filter((actor) => actor.isOwner).map(({ id, name }) => ({ value: id, label: name }));
  const groups = users.map(({ id, name, character }) => {
    const input = createSelectInput({ name: id, options, value: character?.id, blank: "None", sort: true });
    return createFormGroup({ label: name, input, rootId: "characters" });
  });
  const hint = game.user.isGM && h("p", { class: "hint" }, "A player also becomes the owner of their character.");
  const content = h("div", {}, ...groups, hint);
  const chosen = (await DialogV2.input({ window: { title: "Assign Characters" }, content })) as Data | null;
  for (const user of chosen ? users : []) {
    const actor = game.actors.get(text(chosen?.[user.id]));
    if (actor && !actor.testUserPermission(user, "OWNER"))
      await actor.update({ ownership: { [user.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
    await user.update({ character: actor?.id ?? null });
  }
}
