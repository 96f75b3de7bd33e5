import { tolerate } from "../engine/input.ts";
import { SYSTEM } from "../system.ts";
import { drawCard } from "./draw.ts";
import { asCard, type Card } from "./model.ts";
import { offersTo } from "./offers.ts";
import { userIsGm } from "../subjects.ts";

/** A whispered card shows itself to whoever it waits for. */
const isAsked = (card: Card) => tolerate(() => offersTo(card).length > 0) === true;

const settling = new WeakSet<object>();

/** Whether a message's latest update only settled it, which is no news. */
export const isSettling = (message: object): boolean => settling.has(message);

/** Draws action cards inside core's own message frame. Other messages are left alone. */
export class TableMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  override get visible(): boolean {
    const card = asCard(this);
    if (card?.system.concealed === true && !userIsGm()) return false;
    return super.visible || (card !== undefined && isAsked(card));
  }

  /** Foundry would show a blind card that has no dice to its author, and Dice So Nice a concealed card's dice to all. */
  override get isContentVisible(): boolean {
    const withheld = asCard(this) && (!this.visible || (this.blind && !userIsGm()));
    return !withheld && super.isContentVisible;
  }

  protected override _onUpdate(...[changed, options, userId]: Parameters<ChatMessage["_onUpdate"]>): void {
    if (foundry.utils.hasProperty(options, `${SYSTEM}.settling`)) settling.add(this);
    else settling.delete(this);
    super._onUpdate(changed, options, userId);
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    const card = asCard(this);
    // This also replaces core's masked dice, whose number would tell a hit from a miss.
    if (card) element.querySelector(".message-content")?.replaceChildren(await drawCard(card));
    return element;
  }
}
